//! One URL a line. A sheet of one column looks the same, but for its header and quotation marks.

use robots_report::Sentence;

use super::sample::is_url_heading;
use super::table::header_note;
use super::{Found, RowReader, Stream, address};
use crate::lines::Lines;
use crate::list::ListError;

pub(super) struct PlainRows<'r> {
    lines: Lines<Stream<'r>>,
    header_row: u64,
}

/// The row that names the column, if there is one above the first URL; otherwise 0.
pub(super) fn header_row(head: &[u8], notes: &mut Vec<Sentence>) -> u64 {
    let mut rows = PlainRows::new(Box::new(head), 0);
    let (mut cell, mut has_title) = (Vec::new(), false);
    while let Ok(Some(row)) = rows.read(&mut cell, notes) {
        let text = String::from_utf8_lossy(&cell);
        if address::is_url(&text) {
            break;
        } else if is_url_heading(&text) {
            notes.push(header_note(text.trim(), row.number, has_title));
            return row.number;
        }
        has_title = true;
    }
    0
}

impl<'r> PlainRows<'r> {
    pub fn new(text: Stream<'r>, header_row: u64) -> Self {
        Self { lines: Lines::new(text), header_row }
    }
}

impl RowReader for PlainRows<'_> {
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        _: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError> {
        while self.lines.read_filled(cell)? {
            if let [b'"', inner @ .., b'"'] | [b'<', inner @ .., b'>'] = cell.trim_ascii()
                && let Ok(inner) = str::from_utf8(inner)
            {
                *cell = inner.replace("\"\"", "\"").into_bytes();
            }
            let is_empty_row = cell.iter().all(|byte| b",; \t".contains(byte));
            if self.lines.number > self.header_row && !is_empty_row {
                return Ok(Some(Found { number: self.lines.number, flaw: None }));
            }
        }
        Ok(None)
    }
}
