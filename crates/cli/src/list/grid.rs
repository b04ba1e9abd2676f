//! Prints the small tables and the sentences that sum up a list or a log.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use robots_audit::export::{Grid, GridCell, GridRow, Record, write_records};
use robots_report::{Sentence, Tone};

use crate::options::Format;
use crate::output::{self, BOLD, DIM, styled, tone};

/// One long URL should not push every other row's figures off the screen.
const WIDEST_COLUMN: usize = 60;

const BAR_WIDTH: usize = 20;

pub fn write<R: Record>(format: Format, records: &[R]) -> Result<()> {
    match format.data() {
        Some(format) => Ok(write_records(format, output::data(), records)?),
        None => Ok(write_aligned(&Grid::of(records))?),
    }
}

/// After an empty line.
pub fn write_sentences(sentences: impl IntoIterator<Item = Sentence>) -> io::Result<()> {
    let mut out = output::text();
    writeln!(out)?;
    sentences.into_iter().try_for_each(|sentence| writeln!(out, "{}", styled(&sentence)))?;
    out.flush()
}

/// On standard error, where it cannot spoil a table.
pub fn note(sentence: &Sentence) {
    let _ = writeln!(anstream::stderr(), "{DIM}note:{DIM:#} {}", styled(sentence));
}

fn write_aligned(grid: &Grid) -> io::Result<()> {
    let headings = grid.headings.iter().map(|heading| (heading.clone(), BOLD)).collect();
    let lines: Vec<Vec<_>> = [headings].into_iter().chain(grid.rows.iter().map(cells)).collect();
    let width = |column: usize| {
        let widths = lines.iter().filter_map(|line| Some(line.get(column)?.0.chars().count()));
        widths.max().unwrap_or(0).min(WIDEST_COLUMN)
    };
    let widths: Vec<usize> = (0..=grid.headings.len()).map(width).collect();
    let mut out = output::text();
    for line in &lines {
        let filled = line.iter().rposition(|(text, _)| !text.is_empty()).unwrap_or(0);
        for (column, (text, style)) in line[..=filled].iter().enumerate() {
            let width = if column < filled { widths[column] } else { 0 };
            let gap = if column < filled { "  " } else { "\n" };
            write!(out, "{style}{text:width$}{style:#}{gap}")?;
        }
    }
    out.flush()
}

fn cells(row: &GridRow) -> Vec<(String, Style)> {
    let cell = |GridCell { words, tone: colour }: &GridCell| {
        let style = if *colour == Tone::Neutral { Style::new() } else { tone(*colour) };
        ((0..words.0.len()).map(|index| words.label(index)).collect::<String>(), style)
    };
    let mut cells: Vec<_> = row.cells.iter().map(cell).collect();
    if let Some((first, _)) = cells.first_mut() {
        first.insert_str(0, &"  ".repeat(row.depth as usize));
    }
    let filled = row.share.map(|percent| (percent as usize * BAR_WIDTH).div_ceil(100));
    cells.extend(filled.map(|it| ("█".repeat(it) + &"░".repeat(BAR_WIDTH - it), Style::new())));
    cells
}
