//! Changes to a file as byte splices, which leave every other byte as it was.

mod own_group;
mod plain;
mod proposal;
mod rule;

use memchr::memchr2;
use robots_matcher::{Line, Span};
use robots_report::sentence::quote;
use serde::{Deserialize, Serialize};

pub use plain::{require_plain, require_robots_txt};
pub use proposal::{Proposal, propose, verdict_edits};

/// Puts `text` in place of the bytes from `start` to `end`, counted in the file before any edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub start: u32,
    pub end: u32,
    pub text: Vec<u8>,
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<Vec<u8>>) -> Self {
        Self { start: span.start, end: span.end, text: text.into() }
    }

    pub fn insert(offset: u32, text: impl Into<Vec<u8>>) -> Self {
        Self::replace(Span { start: offset, end: offset }, text)
    }

    pub fn delete(span: Span) -> Self {
        Self::replace(span, [])
    }

    /// Removes a line with its comment and its line end.
    pub fn delete_line(line: &Line) -> Self {
        Self::delete(Span { start: line.span.start, end: line.next })
    }

    /// Adds whole lines at the start of a line or at the end of the file.
    pub fn insert_lines<L: AsRef<[u8]>>(
        file: &[u8],
        offset: u32,
        lines: impl IntoIterator<Item = L>,
    ) -> Self {
        let before = &file[..offset as usize];
        let is_at_line_start = matches!(before, [] | [0xEF, 0xBB, 0xBF] | [.., b'\n' | b'\r']);
        // An LF straight after a lone CR would fuse with it into one line end.
        let ending = if before.ends_with(b"\r") { b"\r" } else { line_end(file) };
        let mut text = if is_at_line_start { Vec::new() } else { ending.to_vec() };
        for line in lines {
            text.extend([line.as_ref(), ending].concat());
        }
        Self::insert(offset, text)
    }
}

/// The file after `edits`, which may come in any order. One that overlaps an earlier one is skipped.
pub fn apply(file: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut in_order: Vec<_> = edits.iter().collect();
    in_order.sort_by_key(|edit| (edit.start, edit.end));
    let (mut edited, mut position) = (Vec::with_capacity(file.len()), 0);
    for edit in in_order {
        if let Some(untouched) = file.get(position..edit.start as usize) {
            edited.extend_from_slice(untouched);
            edited.extend_from_slice(&edit.text);
            position = file.len().min(edit.end as usize);
        }
    }
    edited.extend_from_slice(&file[position..]);
    edited
}

/// The file's first line end, or LF if it has none.
pub fn line_end(file: &[u8]) -> &'static [u8] {
    match memchr2(b'\n', b'\r', file).map(|position| &file[position..]) {
        Some([b'\r', b'\n', ..]) => b"\r\n",
        Some([b'\r', ..]) => b"\r",
        _ => b"\n",
    }
}

/// The lines of an edit's old or new text, fit to show. Empty ones are left out.
pub(crate) fn quoted_lines(text: &[u8]) -> impl Iterator<Item = String> {
    text.split(is_line_end).filter(|line| !line.is_empty()).map(quote)
}

pub(crate) fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_apply_in_any_order_and_overlaps_are_skipped() {
        let edits =
            [Edit::insert(6, "!"), Edit::replace((0..3).into(), "X"), Edit::delete((2..5).into())];
        assert_eq!(apply(b"abcdef", &edits), b"Xdef!");
    }

    #[test]
    fn new_lines_take_the_files_own_line_end() {
        for (file, expected) in [
            ("", "x\n"),
            ("\u{FEFF}", "\u{FEFF}x\n"),
            ("a\r\nb", "a\r\nb\r\nx\r\n"),
            ("a\rb\r", "a\rb\rx\r"),
            ("a\n", "a\nx\n"),
        ] {
            let edit = Edit::insert_lines(file.as_bytes(), file.len() as u32, ["x"]);
            assert_eq!(apply(file.as_bytes(), &[edit]), expected.as_bytes());
        }
    }
}
