//! Findings and their fixes, as data.

use std::ops::Range;

use robots_report::sentence::number;
use robots_report::{Sentence, say};
use serde::{Deserialize, Serialize, Serializer};

use super::Lint;
use crate::edit::Edit;

/// From the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The text cannot mean what its author intended.
    Error,
    /// Probably a mistake, though it may be deliberate.
    Warning,
    Note,
}

/// The text that a finding or a fix is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Document {
    Robots,
    Html,
    Headers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub document: Document,
    /// From 1.
    pub line: u32,
    /// The bytes to underline.
    pub span: Range<usize>,
}

/// One mistake in one place.
#[derive(Clone)]
pub struct Finding {
    pub lint: &'static Lint,
    pub severity: Severity,
    pub spot: Spot,
    pub problem: Sentence,
    /// The crawlers affected, as a phrase.
    pub affects: Sentence,
    pub advice: Sentence,
    pub fix: Option<Fix>,
}

/// The findings of one lint at one level in one text.
#[derive(Clone)]
pub struct Fold {
    pub lint: &'static Lint,
    pub severity: Severity,
    pub document: Document,
    /// The first ones, in the order of the text.
    pub findings: Vec<Finding>,
    /// With those past the limit, which are only counted.
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// For its button: "Add the slash".
    pub label: &'static str,
    pub kind: FixKind,
    pub document: Document,
    /// In order, and apart from each other.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FixKind {
    /// Meant to change nothing for any crawler. It is safe only once that is proved.
    Tidy,
    /// Meant to change what crawlers do, so it always needs consent.
    Repair,
}

/// A finding as JSON and tables give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    pub id: &'static str,
    pub severity: Severity,
    pub line: u32,
    #[serde(serialize_with = "as_text")]
    pub message: Sentence,
    pub document: Document,
    /// In bytes from the start of the document.
    pub start: usize,
    pub end: usize,
    /// The label of its fix.
    pub fix: Option<&'static str>,
}

impl Severity {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

impl Document {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Robots => "robots",
            Self::Html => "html",
            Self::Headers => "headers",
        }
    }
}

impl Finding {
    /// What is wrong, which crawlers it affects and what to do.
    pub fn message(&self) -> Sentence {
        say!("{} {} {}", self.problem, self.reach(), self.advice)
    }

    /// Which crawlers it affects.
    pub fn reach(&self) -> Sentence {
        say!("Affects {}.", self.affects)
    }
}

impl Fold {
    /// The last one says how many more there are.
    pub(super) fn records(&self) -> Vec<Record> {
        let record = |finding: &Finding| Record {
            id: self.lint.id,
            severity: self.severity,
            line: finding.spot.line,
            message: finding.message(),
            document: self.document,
            start: finding.spot.span.start,
            end: finding.spot.span.end,
            fix: finding.fix.as_ref().map(|fix| fix.label),
        };
        let mut records = Vec::from_iter(self.findings.iter().map(record));
        if let Some(last) = records.last_mut() {
            last.message.add(self.rest(self.findings.len()));
        }
        records
    }

    /// Says how many findings follow the first `shown`; empty if none do.
    pub fn rest(&self, shown: usize) -> Sentence {
        match self.total.saturating_sub(shown) {
            0 => Sentence::default(),
            1 => say!("One more of this kind is not listed."),
            more => say!("{} more of this kind are not listed.", number(more as u64)),
        }
    }
}

impl Fix {
    pub(super) fn tidy(label: &'static str, edits: impl Into<Vec<Edit>>) -> Self {
        Self { kind: FixKind::Tidy, ..Self::repair(label, edits) }
    }

    pub(super) fn repair(label: &'static str, edits: impl Into<Vec<Edit>>) -> Self {
        let mut edits = edits.into();
        edits.sort_by_key(|edit| (edit.start, edit.end));
        Self { label, kind: FixKind::Repair, document: Document::Robots, edits }
    }

    pub(super) fn within(self, document: Document) -> Self {
        Self { document, ..self }
    }
}

fn as_text<S: Serializer>(sentence: &Sentence, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(sentence)
}
