//! What the playground asks its worker about findings, and the answers, ready to show.

use std::ops::Range;

use robots_report::sentence::number;
use robots_report::{Sentence, say};
use serde::{Deserialize, Serialize};

use super::fixing::merge;
use super::preview::propose;
use super::{Document, Finding, Fix, Fold, MOST_LISTED, Severity, Subject, run};

/// More findings of one kind than this fold into one row.
const MOST_UNFOLDED: usize = 2;
const MOST_IN_A_FOLD: usize = 25;
const MOST_UNDERLINED_OF_A_KIND: usize = 200;

/// `Findings` and `Fix` come with three buffers: robots.txt, the HTML and the headers. The others
/// come with the line that the caret is on, and `column` counts its bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Answered with a [`Panel`].
    Findings {
        url: String,
        document: Document,
    },
    /// Answered with a [`Proposal`] and its new bytes, or null if the text has no such row.
    Fix {
        url: String,
        document: Document,
        row: String,
    },
    Complete {
        column: usize,
    },
    /// `offset` counts from the start of the document, to find the findings there.
    Hover {
        column: usize,
        offset: usize,
        document: Option<Document>,
        is_robots_txt: bool,
    },
}

/// The findings in one text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub summary: Sentence,
    pub rows: Vec<Row>,
    /// The first byte, the end and the level.
    pub underlines: Vec<(usize, usize, Severity)>,
}

/// One finding, or the head of many.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Names the row in a request for its fix.
    pub key: String,
    pub id: String,
    pub severity: Severity,
    pub headline: Sentence,
    pub detail: Sentence,
    /// The label of its button; empty if it has no fix.
    pub fix: String,
    pub folded: Vec<Row>,
    /// Says how many are left out of `folded`.
    pub rest: Sentence,
}

/// A fix as one replacement, with what it would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// Proved to change nothing, so it needs no consent.
    pub is_safe: bool,
    pub document: Document,
    pub start: usize,
    pub end: usize,
    /// The lines that go and come. The flag is true for a new one.
    pub lines: Vec<(bool, String)>,
    pub effects: Vec<Sentence>,
}

/// A finding's bytes and its message, for hover help.
pub type Remark = (Range<usize>, Sentence);

pub fn panel(subject: &Subject, document: Document) -> (Panel, Vec<Remark>) {
    let findings = run(subject, MOST_UNDERLINED_OF_A_KIND, Some(document));
    let underline = |it: &Finding| (it.spot.span.start, it.spot.span.end, it.severity);
    let panel = Panel {
        summary: findings.summary(),
        rows: findings.folds.iter().flat_map(rows).collect(),
        underlines: findings.iter().map(underline).collect(),
    };
    (panel, findings.iter().map(|it| (it.spot.span.clone(), it.message())).collect())
}

/// Works out a row's fix from the text as it is now, and gives the bytes for its range.
pub fn fix(subject: &Subject, document: Document, row: &str) -> Option<(Proposal, Vec<u8>)> {
    let findings = run(subject, MOST_LISTED, Some(document));
    let chosen = match findings.folds.iter().find(|fold| fold_key(fold) == row) {
        Some(fold) => Vec::from_iter(&fold.findings),
        None => Vec::from_iter(findings.iter().find(|finding| key(finding) == row)),
    };
    let fixes = Vec::from_iter(chosen.iter().filter_map(|finding| finding.fix.as_ref()));
    let (edits, is_tidy) = (merge(fixes.iter().copied()), fixes.iter().all(|fix| fix.is_tidy()));
    propose(subject, fixes.first()?.document, &edits, is_tidy)
}

fn rows(fold: &Fold) -> Vec<Row> {
    let shown = Vec::from_iter(fold.findings.iter().take(MOST_IN_A_FOLD).map(row));
    if fold.total <= MOST_UNFOLDED {
        return shown;
    }
    let fixes = Vec::from_iter(fold.findings.iter().filter_map(|finding| finding.fix.as_ref()));
    let label = if fixes.len() == fold.findings.len() { "Fix all" } else { "Fix some" };
    vec![Row {
        key: fold_key(fold),
        id: fold.lint.id.into(),
        severity: fold.severity,
        headline: say!("{}: {} lines", say!(fold.lint.title), number(fold.total as u64)),
        detail: say!(fold.lint.why),
        fix: if fixes.is_empty() { String::new() } else { button(label, &fixes) },
        rest: fold.rest(shown.len()),
        folded: shown,
    }]
}

fn row(finding: &Finding) -> Row {
    Row {
        key: key(finding),
        id: finding.lint.id.into(),
        severity: finding.severity,
        headline: say!("{}: {}", finding.spot.reference(), finding.problem),
        detail: say!("{} {}", finding.reach(), finding.advice),
        fix: finding.fix.as_ref().map(|fix| button(fix.label, &[fix])).unwrap_or_default(),
        folded: Vec::new(),
        rest: Sentence::default(),
    }
}

/// An ellipsis says that the button leads to a preview.
fn button(label: &str, fixes: &[&Fix]) -> String {
    [label, if fixes.iter().all(|fix| fix.is_tidy()) { "" } else { "…" }].concat()
}

fn key(finding: &Finding) -> String {
    format!("{} {} {:?}", finding.lint.id, finding.spot.line, finding.spot.span)
}

fn fold_key(fold: &Fold) -> String {
    format!("{} {}", fold.lint.id, fold.severity.name())
}
