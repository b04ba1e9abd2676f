//! Between a file's bytes and what an editor shows of them: LF for every line end, and U+FFFD for
//! bytes that are not UTF-8. Editors count in UTF-16; this is the one place that converts.

use std::ops::Range;

use super::history::{common_prefix, common_suffix};
use crate::Bytes;

/// A count of UTF-16 code units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utf16(pub u32);

/// A place in an editor. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u32,
    pub column: Utf16,
}

/// Bytes, with where each of their lines starts.
#[derive(Default)]
pub struct Buffer {
    pub bytes: Bytes,
    /// For each line but the first.
    starts: Vec<u32>,
}

impl Buffer {
    pub fn new(bytes: Bytes) -> Self {
        let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes);
        let ends = ends.filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        Self { starts: ends.map(|at| at as u32 + 1).collect(), bytes }
    }

    /// The text that an editor shows.
    pub fn projection(&self) -> String {
        String::from_utf8_lossy(&self.bytes).replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn line_count(&self) -> u32 {
        self.starts.len() as u32 + 1
    }

    /// A line's bytes, without its end.
    pub fn line(&self, line: u32) -> Range<usize> {
        let line = line.clamp(1, self.line_count()) as usize;
        let start = line.checked_sub(2).map_or(0, |index| self.starts[index] as usize);
        let end = self.starts.get(line - 1).map_or(self.bytes.len(), |&next| {
            let next = next as usize;
            next - if self.bytes[start..next].ends_with(b"\r\n") { 2 } else { 1 }
        });
        start..end
    }

    pub fn offset(&self, position: Position) -> usize {
        let line = self.line(position.line);
        let mut left = position.column.0 as usize;
        let mut offset = line.start;
        for (bytes, units) in widths(&self.bytes[line]) {
            let Some(rest) = left.checked_sub(units) else { break };
            (left, offset) = (rest, offset + bytes);
        }
        offset
    }

    pub fn line_at(&self, offset: usize) -> u32 {
        self.starts.partition_point(|&start| start as usize <= offset) as u32 + 1
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_at(offset);
        let range = self.line(line);
        let before = &self.bytes[range.start..offset.min(range.end)];
        Position { line, column: Utf16(widths(before).map(|(_, units)| units as u32).sum()) }
    }

    /// The bytes after an editor replaced `from..to` by `text`. New lines end as their neighbour.
    pub fn splice(&self, from: Position, to: Position, text: &str) -> Vec<u8> {
        let (head, tail) = (&self.bytes[..self.offset(from)], &self.bytes[self.offset(to)..]);
        let line_end =
            if head.is_empty() && tail.is_empty() { "\n" } else { self.end_near(from.line) };
        let text = text.replace('\n', line_end);
        let mut spliced = Vec::with_capacity(head.len() + text.len() + tail.len() + 2);
        for piece in [head, text.as_bytes(), tail] {
            // A CR and an LF that meet would read as one line end where the editor shows two.
            if spliced.ends_with(b"\r") && piece.starts_with(b"\n") {
                spliced.push(b'\n');
            }
            spliced.extend_from_slice(piece);
        }
        spliced
    }

    /// The bytes after a textarea came to hold `text`. The edit ended at `caret`, which tells
    /// apart edits that give the same text, such as deleting either of two empty lines.
    pub fn retype(&self, text: &str, caret: Utf16) -> Vec<u8> {
        let old = self.projection();
        let mut units = 0;
        let caret = text.find(|character: char| {
            units += character.len_utf16() as u32;
            units > caret.0
        });
        let after_caret = &text.as_bytes()[caret.unwrap_or(text.len())..];
        let mut tail = common_suffix(old.as_bytes(), after_caret);
        while !old.is_char_boundary(old.len() - tail) {
            tail -= 1;
        }
        let (old_end, new_end) = (old.len() - tail, text.len() - tail);
        let mut start = common_prefix(&old.as_bytes()[..old_end], &text.as_bytes()[..new_end]);
        while !old.is_char_boundary(start) {
            start -= 1;
        }
        let shown = Self::new(old.as_str().into());
        self.splice(shown.position(start), shown.position(old_end), &text[start..new_end])
    }

    fn end_near(&self, line: u32) -> &'static str {
        let end = self.line(line.min(self.line_count() - 1)).end;
        match &self.bytes[end..] {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        }
    }
}

/// `base` with each range replaced; `None` unless the ranges are in order and inside it.
pub fn apply(base: &[u8], edits: &[(Range<usize>, &[u8])]) -> Option<Vec<u8>> {
    let mut edited = Vec::with_capacity(base.len());
    let mut copied = 0;
    for (range, replacement) in edits {
        edited.extend_from_slice(base.get(copied..range.start)?);
        edited.extend_from_slice(replacement);
        copied = range.end;
    }
    edited.extend_from_slice(base.get(copied..)?);
    Some(edited)
}

/// The length of each shown character, in bytes and in UTF-16.
fn widths(bytes: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|it| (it.len_utf8(), it.len_utf16()));
        valid.chain((!chunk.invalid().is_empty()).then_some((chunk.invalid().len(), 1)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(line: u32, column: u32) -> Position {
        Position { line, column: Utf16(column) }
    }

    fn buffer(bytes: &[u8]) -> Buffer {
        Buffer::new(bytes.into())
    }

    #[test]
    fn one_key_changes_one_place() {
        let file = buffer(b"a\r\n\xE9\xF0\x9F\x98\x80b\rc\n");
        assert_eq!(file.splice(at(2, 3), at(2, 3), "x"), b"a\r\n\xE9\xF0\x9F\x98\x80xb\rc\n");
    }

    #[test]
    fn a_new_line_ends_as_its_neighbour() {
        assert_eq!(buffer(b"a\r\nb").splice(at(2, 1), at(2, 1), "\nc"), b"a\r\nb\r\nc");
        assert_eq!(buffer(b"a\r\nb").splice(at(1, 0), at(2, 1), "c\nd"), b"c\nd");
    }

    #[test]
    fn the_caret_says_which_empty_line_a_textarea_lost() {
        assert_eq!(buffer(b"a\r\n\nb").retype("a\nb", Utf16(1)), b"a\nb");
        assert_eq!(buffer(b"a\r\n\nb").retype("a\nb", Utf16(2)), b"a\r\nb");
    }

    #[test]
    fn edits_out_of_order_are_refused() {
        assert_eq!(apply(b"abc", &[(0..1, b"x"), (2..3, b"")]).unwrap(), b"xb");
        assert_eq!(apply(b"abc", &[(2..3, b""), (0..1, b"x")]), None);
    }

    #[test]
    fn after_any_small_edit_the_bytes_show_as_the_editor_does() {
        let pieces = [&b"a"[..], b"\r", b"\n", b"\xFF", "😀".as_bytes()];
        for number in 0..pieces.len().pow(4) {
            let file = buffer(&[1, 5, 25, 125].map(|place| pieces[number / place % 5]).concat());
            let old: Vec<char> = file.projection().chars().collect();
            let ranges = (0..=old.len()).flat_map(|to| (0..=to).map(move |from| (from, to)));
            for (from, to) in ranges {
                for typed in ["", "\n", "é\n"] {
                    let head = String::from_iter(&old[..from]) + typed;
                    let text = head.clone() + &String::from_iter(&old[to..]);
                    let edited = file.retype(&text, Utf16(head.encode_utf16().count() as u32));
                    assert_eq!(buffer(&edited).projection(), text, "from {:?}", file.bytes);
                }
            }
        }
    }
}
