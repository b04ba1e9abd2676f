//! What the crawler takes from the page, for a terminal.

use std::io::{self, Write};

use robots_report::Tone;
use robots_report::page::{Listing, Story, Table, TextUse};
use robots_report::sentence::visible;

use crate::output::{BOLD, DIM, styled, tone};

pub fn write(out: &mut impl Write, story: &Story) -> io::Result<()> {
    for note in &story.notes {
        let style = tone(Tone::Open);
        writeln!(out, "\n{style}Warning:{style:#} {}", styled(note))?;
    }
    story.listing.iter().try_for_each(|listing| write_listing(out, listing))?;
    story.tables.iter().try_for_each(|table| write_table(out, table))
}

fn write_listing(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    writeln!(out, "\n{BOLD}Likely listing{BOLD:#}\n  {}", styled(&listing.caption))?;
    if let Some(picture) = &listing.picture {
        let cached = picture.has_cached_link.then_some("Cached");
        let lines =
            [picture.title.as_deref(), Some(&picture.url), picture.snippet.as_deref(), cached];
        for line in lines.into_iter().flatten() {
            writeln!(out, "  │ {}", visible(line.as_bytes()))?;
        }
    }
    if listing.text.is_empty() {
        return Ok(());
    }
    write!(out, "  {}\n  │ ", styled(&listing.text_caption))?;
    for passage in &listing.text {
        let text = visible(passage.text.as_bytes());
        match passage.usage {
            TextUse::Indexed => write!(out, "{text}")?,
            TextUse::NoSnippet => write!(out, "{DIM}[not in snippets: {text}]{DIM:#}")?,
            TextUse::LeftOut => write!(out, "{DIM}[left out: {text}]{DIM:#}")?,
        }
    }
    writeln!(out)
}

fn write_table(out: &mut impl Write, table: &Table) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{}{BOLD:#}", table.title)?;
    if !table.summary.is_empty() {
        writeln!(out, "  {}", styled(&table.summary))?;
    }
    let width = table.rows.iter().map(|row| row.status.len()).max().unwrap_or(0);
    for row in &table.rows {
        let cells: Vec<_> = row.cells.iter().filter(|cell| !cell.is_empty()).map(styled).collect();
        let (style, symbol) = (tone(row.tone), row.tone.symbol());
        writeln!(out, "  {style}{symbol} {:width$}{style:#}  {}", row.status, cells.join(" · "))?;
    }
    if !table.more.is_empty() {
        writeln!(out, "  {}", styled(&table.more))?;
    }
    Ok(())
}
