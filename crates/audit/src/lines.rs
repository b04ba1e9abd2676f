//! Numbered lines of a stream, in bounded memory. LF, CR and CR LF each end a line.

use std::io::BufRead;

use memchr::memchr2;

use crate::list::{ListError, MAX_ROW_BYTES};

pub(crate) struct Lines<R> {
    reader: R,
    /// Of the line last read, from 1.
    pub number: u64,
    follows_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, number: 0, follows_carriage_return: false }
    }

    /// Replaces `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut Vec<u8>) -> Result<bool, ListError> {
        line.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            let Some(&first) = buffer.first() else {
                self.number += u64::from(!line.is_empty());
                return Ok(!line.is_empty());
            };
            let start = usize::from(self.follows_carriage_return && first == b'\n');
            let end = memchr2(b'\n', b'\r', &buffer[start..]).map(|length| start + length);
            line.extend_from_slice(&buffer[start..end.unwrap_or(buffer.len())]);
            self.follows_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(used);
            if line.len() > MAX_ROW_BYTES {
                return Err(ListError::RowTooLong(self.number + 1));
            } else if end.is_some() {
                self.number += 1;
                return Ok(true);
            }
        }
    }

    /// Like [`read`](Self::read), passing over lines of nothing but white space, and the code
    /// fences that come along from a chat or a README.
    pub fn read_filled(&mut self, line: &mut Vec<u8>) -> Result<bool, ListError> {
        while self.read(line)? {
            if !line.trim_ascii().is_empty() && !is_code_fence(line) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_code_fence(line: &[u8]) -> bool {
    let language = line.trim_ascii().strip_prefix(b"```");
    language.is_some_and(|language| language.iter().all(u8::is_ascii_alphabetic))
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn line_ends_count_once_wherever_the_buffer_ends() {
        for capacity in 1..8 {
            let mut lines = Lines::new(BufReader::with_capacity(capacity, &b"a\r\n\rb\n\r\nc"[..]));
            let (mut line, mut found) = (Vec::new(), Vec::new());
            while lines.read_filled(&mut line).unwrap() {
                found.push((lines.number, line[0]));
            }
            assert_eq!(found, [(1, b'a'), (3, b'b'), (5, b'c')]);
        }
    }
}
