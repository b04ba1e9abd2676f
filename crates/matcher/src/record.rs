//! The lines that can change a verdict or a delay, in the compact form that policies are built from.

use crate::dialect::{Dialect, Leniency};
use crate::line::{Content, Field, Key, Line, Span};

/// A User-agent, Allow, Disallow or Crawl-delay line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub value: Span,
    pub line: u32,
    pub key: Key,
    /// `None` when strict and lenient dialects read the line alike.
    pub(crate) only_for: Option<Leniency>,
    /// A blank line stands between the previous record and this one.
    pub(crate) follows_blank: bool,
    pub(crate) shape: Shape,
}

/// What a value holds, noted while scanning so that a plain rule needs no second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Plain,
    /// `*` or `$`.
    Operators,
    /// `%` or bytes outside ASCII, and perhaps operators too.
    Escapes,
}

/// Collects records in file order.
pub(crate) struct Recorder {
    pub records: Vec<Record>,
    pub saw_blank: bool,
}

impl Record {
    pub(crate) fn counts_in(&self, dialect: &Dialect) -> bool {
        self.only_for.is_none_or(|leniency| leniency == dialect.leniency)
            && (dialect.knows_allow || self.key != Key::Allow)
    }
}

impl Shape {
    #[inline]
    pub fn of_byte(byte: u8) -> Self {
        match byte {
            b'%' | 0x80.. => Self::Escapes,
            b'*' | b'$' => Self::Operators,
            _ => Self::Plain,
        }
    }

    fn of(value: &[u8]) -> Self {
        value.iter().fold(Self::Plain, |shape, &byte| shape.max(Self::of_byte(byte)))
    }
}

impl Recorder {
    #[inline]
    pub fn push(&mut self, key: Key, value: Span, line: u32, shape: Shape) {
        let follows_blank = std::mem::take(&mut self.saw_blank);
        self.records.push(Record { value, line, key, only_for: None, follows_blank, shape });
    }

    /// Records any line. One that strict and lenient dialects read differently gives a record for each.
    pub fn push_line(&mut self, bytes: &[u8], line: &Line) {
        self.saw_blank |= line.is_blank();
        let strict = line.field().filter(Field::is_well_formed);
        let lenient = match line.shortened(bytes).unwrap_or(line.content) {
            Content::Field(field) => Some(field),
            _ => None,
        };
        if strict == lenient {
            self.push_field(bytes, strict, line.number, None);
        } else {
            self.push_field(bytes, strict, line.number, Some(Leniency::Strict));
            self.push_field(bytes, lenient, line.number, Some(Leniency::Lenient));
        }
    }

    fn push_field(
        &mut self,
        bytes: &[u8],
        field: Option<Field>,
        line: u32,
        only_for: Option<Leniency>,
    ) {
        let Some(Field { key, value, .. }) = field else { return };
        if key.is_rule() || matches!(key, Key::UserAgent | Key::CrawlDelay) {
            let follows_blank = std::mem::take(&mut self.saw_blank);
            let shape = Shape::of(&bytes[value.range()]);
            self.records.push(Record { value, line, key, only_for, follows_blank, shape });
        }
    }
}
