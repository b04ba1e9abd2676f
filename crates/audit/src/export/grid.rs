//! Small tables that are both shown to people and exported for programs.

use std::io::{self, Write};

use robots_report::sentence::{Phrase, number};
use robots_report::{Sentence, Tone, say};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Cell, Format, Table, TableFormat, write_json};

/// One row of such a table.
pub trait Record: Serialize {
    /// The JSON keys that are also columns in CSV.
    const KEYS: &[&str];
    /// The columns that people see: in the page, a terminal and Markdown.
    const HEADINGS: &[&str];

    fn shown(&self) -> GridRow;
}

/// A table in words, ready to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub headings: Vec<String>,
    pub rows: Vec<GridRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridRow {
    pub cells: Vec<GridCell>,
    /// What to ask for to open or tick the row; empty if it cannot be.
    pub key: String,
    /// In a tree, how many rows enclose this one.
    pub depth: u32,
    /// The percentage that a bar beside the row shows.
    pub share: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridCell {
    pub words: Sentence,
    pub tone: Tone,
}

pub fn write_records<R: Record>(format: Format, out: impl Write, records: &[R]) -> io::Result<()> {
    match format {
        Format::Json => write_json(out, records),
        Format::Csv => {
            let mut table = Table::new(TableFormat::Csv, out, R::KEYS)?;
            for record in records {
                write_csv_row(&mut table, R::KEYS, &serde_json::to_value(record)?)?;
            }
            table.finish().map(drop)
        }
        Format::Markdown => Grid::of(records).write_markdown(out),
    }
}

impl Grid {
    pub fn of<R: Record>(records: &[R]) -> Self {
        let headings = R::HEADINGS.iter().map(|&heading| heading.to_owned()).collect();
        Self { headings, rows: records.iter().map(Record::shown).collect() }
    }

    fn write_markdown(&self, out: impl Write) -> io::Result<()> {
        let headings: Vec<&str> = self.headings.iter().map(String::as_str).collect();
        let mut table = Table::new(TableFormat::Markdown, out, &headings)?;
        for row in &self.rows {
            table.row(&row.cells.iter().map(|it| Cell::Sentence(&it.words)).collect::<Vec<_>>())?;
        }
        table.finish().map(drop)
    }
}

impl GridRow {
    pub(crate) fn new(cells: impl Into<Vec<GridCell>>) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }
}

impl GridCell {
    pub(crate) fn new(words: impl Phrase) -> Self {
        Self { words: say!("{}", words), tone: Tone::Neutral }
    }

    pub(crate) fn number(amount: usize) -> Self {
        Self::new(number(amount as u64))
    }

    /// A number of verdicts, with how many of them another reading would turn.
    pub(crate) fn verdicts(amount: usize, assumed: usize) -> Self {
        match assumed {
            0 => Self::number(amount),
            _ => Self::new(say!("{} ({} in doubt)", number(amount as u64), number(assumed as u64)))
                .toned(Tone::Open),
        }
    }

    pub(crate) fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

fn write_csv_row(table: &mut Table<impl Write>, keys: &[&str], record: &Value) -> io::Result<()> {
    let text = |key: &&str| match &record[key] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let texts: Vec<String> = keys.iter().map(text).collect();
    table.row(&texts.iter().map(|text| Cell::Text(text)).collect::<Vec<_>>())
}
