//! The paths requested in an access log, whoever asked for them.

use robots_report::{Sentence, say};

use super::{Found, RowReader, Stream};
use crate::lines::Lines;
use crate::list::ListError;
use crate::log::LogLine;

pub(super) struct RequestRows<'r> {
    lines: Lines<Stream<'r>>,
}

impl<'r> RequestRows<'r> {
    pub fn new(text: Stream<'r>) -> Self {
        Self { lines: Lines::new(text) }
    }
}

impl RowReader for RequestRows<'_> {
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        _: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError> {
        if !self.lines.read_filled(cell)? {
            return Ok(None);
        }
        let path = LogLine::parse(cell).and_then(|line| line.path()).map(|path| path.into_owned());
        let flaw = path.is_none().then(|| say!("It is no request for a path."));
        // The rest of the line holds a visitor's address, which is not for showing.
        *cell = path.unwrap_or_default();
        Ok(Some(Found { number: self.lines.number, flaw }))
    }
}
