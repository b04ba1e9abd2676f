//! The records of a CSV or TSV file, each with the line on which it starts.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::Stream;
use crate::lines::Lines;
use crate::list::{ListError, MAX_ROW_BYTES};

pub(super) struct Records<'r> {
    lines: Lines<Stream<'r>>,
    parser: Reader,
    line: Vec<u8>,
    /// The current record's cells, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
    pub first_line: u64,
    /// The file ended inside a quoted cell.
    pub is_unclosed: bool,
}

impl<'r> Records<'r> {
    pub fn new(text: Stream<'r>, separator: u8) -> Self {
        Self {
            lines: Lines::new(text),
            parser: ReaderBuilder::new().delimiter(separator).build(),
            line: Vec::new(),
            text: Vec::new(),
            ends: Vec::new(),
            first_line: 0,
            is_unclosed: false,
        }
    }

    /// Moves to the next record that has anything in it.
    pub fn advance(&mut self) -> Result<bool, ListError> {
        while self.lines.read_filled(&mut self.line)? {
            self.first_line = self.lines.number;
            self.text.clear();
            self.ends.clear();
            while !self.parse_line() {
                if self.text.len() + self.ends.len() > MAX_ROW_BYTES {
                    return Err(ListError::RowTooLong(self.first_line));
                } else if !self.lines.read(&mut self.line)? {
                    self.is_unclosed = true;
                    self.ends.push(self.text.len());
                    break;
                }
            }
            if !self.text.trim_ascii().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn last_line(&self) -> u64 {
        self.lines.number
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// Empty past the end of the record.
    pub fn cell(&self, column: usize) -> &[u8] {
        let Some(&end) = self.ends.get(column) else { return &[] };
        &self.text[column.checked_sub(1).map_or(0, |previous| self.ends[previous])..end]
    }

    /// Adds the current line to the record, and says whether that completes it.
    fn parse_line(&mut self) -> bool {
        self.line.push(b'\n');
        let (mut input, mut length) = (&self.line[..], self.text.len());
        let mut is_at_cell_start = self.lines.number == self.first_line;
        self.text.resize(length + input.len(), 0);
        let is_complete = loop {
            // People put a space after the separator, which would hide an opening quotation mark.
            while is_at_cell_start && let [b' ', rest @ ..] = input {
                input = rest;
            }
            let (result, read, written) = self.parser.read_field(input, &mut self.text[length..]);
            (input, length, is_at_cell_start) = (&input[read..], length + written, true);
            let ReadFieldResult::Field { record_end } = result else { break false };
            self.ends.push(length);
            if record_end {
                break true;
            }
        };
        self.text.truncate(length);
        is_complete
    }
}
