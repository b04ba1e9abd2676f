//! The edits that fixes are made of. New lines end as the file's own do.

use std::ops::Range;

use robots_matcher::{ChosenGroup, Group, Key, Span};

use super::file::{Entry, File};
use super::paths::is_blanket;
use crate::edit::{self, Edit};

pub(super) fn replace(range: Range<usize>, text: impl AsRef<[u8]>) -> Edit {
    Edit::replace(range.into(), text.as_ref())
}

impl File<'_> {
    pub fn line_end(&self) -> &'static [u8] {
        edit::line_end(self.robots.bytes())
    }

    pub fn insert_above(&self, line: u32, lines: &[Vec<u8>]) -> Edit {
        Edit::insert_lines(self.robots.bytes(), self.line(line).span.start, lines)
    }

    pub fn insert_below(&self, line: u32, lines: &[Vec<u8>]) -> Edit {
        Edit::insert_lines(self.robots.bytes(), self.line(line).next, lines)
    }

    /// Adds lines to the end of a group, or above its `Allow: /`, after which a crawler that takes
    /// the first match reads nothing.
    pub fn insert_into(&self, group: &ChosenGroup, lines: &[Vec<u8>]) -> Edit {
        let rules = self.group_at(group.first_line).into_iter().flat_map(Group::rules);
        let mut own = rules.filter(|it| (group.first_line..=group.last_line).contains(&it.line));
        match own.find(|it| it.key == Key::Allow && is_blanket(self.text(it.value))) {
            Some(blanket) => self.insert_above(blanket.line, lines),
            None => self.insert_below(group.last_line, lines),
        }
    }

    /// Moves whole lines, with their comments, into a group.
    pub fn move_into(&self, lines: &[u32], group: &ChosenGroup) -> Vec<Edit> {
        let texts = Vec::from_iter(lines.iter().map(|&line| self.line_text(line)));
        let removals = lines.iter().map(|&line| self.remove_line(line));
        removals.chain([self.insert_into(group, &texts)]).collect()
    }

    pub fn line_text(&self, line: u32) -> Vec<u8> {
        self.text(self.line(line).span).to_vec()
    }

    pub fn remove_line(&self, line: u32) -> Edit {
        Edit::delete_line(&self.line(line))
    }

    /// Removes a line but keeps its comment.
    pub fn remove_field(&self, number: u32) -> Edit {
        let line = self.line(number);
        match line.comment {
            Some(comment) => Edit::delete(Span { start: line.span.start, end: comment.start }),
            None => Edit::delete_line(&line),
        }
    }

    /// The white space between a key's colon and its value.
    pub fn gap_before(&self, entry: Entry) -> Range<usize> {
        let before = &self.robots.bytes()[..entry.span.start as usize];
        before.trim_ascii_end().len()..before.len()
    }
}
