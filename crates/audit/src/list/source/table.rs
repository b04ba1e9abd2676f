//! CSV and TSV, read from one column.

use robots_report::sentence::{code, list, number};
use robots_report::{Sentence, say};

use super::records::Records;
use super::sample::Sample;
use super::{Found, RowReader, Stream};
use crate::list::ListError;

const SEPARATORS: [u8; 4] = *b"\t,;|";

pub(super) struct TableLayout {
    separator: u8,
    /// 0 if there is none.
    header_row: u64,
    width: usize,
    column: usize,
    /// The chosen one first.
    pub url_columns: Vec<String>,
}

pub(super) struct TableRows<'r> {
    records: Records<'r>,
    separator: u8,
    header_row: u64,
    width: usize,
    column: usize,
}

/// Says where the data starts, so that nothing above it is passed over in silence.
pub(super) fn header_note(heading: &str, row: u64, has_title: bool) -> Sentence {
    let title = if has_title { ", and took the rows above for a title" } else { "" };
    say!("Read the URLs below {} in row {}{}.", code(heading), number(row), title)
}

impl TableLayout {
    /// `None` if the text is better read as one URL a line.
    pub fn find(
        head: &[u8],
        wanted: &str,
        notes: &mut Vec<Sentence>,
    ) -> Result<Option<Self>, ListError> {
        let samples = SEPARATORS.map(|separator| Sample::take(head, separator));
        let tables = samples.iter().filter(|sample| sample.is_table(!wanted.is_empty()));
        let Some(sample) = tables.rev().max_by_key(|sample| sample.score()) else {
            notes.extend(samples.iter().find_map(Sample::doubt));
            return Ok(None);
        };
        let mut columns = sample.url_columns();
        let names = |columns: &[usize]| columns.iter().map(|&it| sample.name(it)).collect();
        if !wanted.is_empty() {
            let missing = || ListError::NoSuchColumn(wanted.to_owned(), names(&columns));
            let column = sample.column_named(wanted).ok_or_else(missing)?;
            columns.retain(|&other| other != column);
            columns.insert(0, column);
        }
        let layout = Self {
            separator: sample.separator,
            header_row: sample.header_row(),
            width: sample.full_width(),
            column: columns.first().copied().unwrap_or_default(),
            url_columns: names(&columns),
        };
        notes.extend(layout.note(sample.has_title));
        Ok(Some(layout))
    }

    pub fn has_header(&self) -> bool {
        self.header_row > 0
    }

    fn note(&self, has_title: bool) -> Option<Sentence> {
        let (chosen, others) = self.url_columns.split_first()?;
        let mut note = match self.header_row {
            0 => say!("Read the URLs in column {}.", code(chosen)),
            row => header_note(chosen, row, has_title),
        };
        if !others.is_empty() {
            note.add(say!("Those in {} were not read.", list(others.iter().map(code), 5)));
        }
        Some(note)
    }
}

impl<'r> TableRows<'r> {
    pub fn new(text: Stream<'r>, layout: &TableLayout) -> Self {
        let TableLayout { separator, header_row, width, column, .. } = *layout;
        Self { records: Records::new(text, separator), separator, header_row, width, column }
    }

    /// Whether quotation marks, or the lack of them, have broken the current record.
    fn flaw(&self) -> Option<Sentence> {
        let records = &self.records;
        let spans_lines = records.last_line() > records.first_line;
        let is_filled = |column| !records.cell(column).trim_ascii().is_empty();
        if records.is_unclosed || (spans_lines && records.width() != self.width) {
            Some(say!(
                "A quotation mark in it is not closed, which hides everything down to row {}.",
                number(records.last_line())
            ))
        } else if self.separator != b'\t' && (self.width..records.width()).any(is_filled) {
            Some(say!(
                "It has more cells than the other rows, so its URL may be cut short. Put a cell that holds {} in quotation marks.",
                code([self.separator])
            ))
        } else {
            None
        }
    }
}

impl RowReader for TableRows<'_> {
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        _: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError> {
        while self.records.advance()? {
            if self.records.first_line > self.header_row {
                self.records.cell(self.column).clone_into(cell);
                return Ok(Some(Found { number: self.records.first_line, flaw: self.flaw() }));
            }
        }
        Ok(None)
    }
}
