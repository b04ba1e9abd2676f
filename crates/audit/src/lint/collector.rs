//! Gathers findings. Past a limit they are only counted, so memory does not grow with the mistakes.

use robots_matcher::Span;
use robots_report::Sentence;

use super::definition::{Check, Lint};
use super::finding::{Document, Finding, Fix, Fold, Severity, Spot};

pub(super) struct Collector {
    lint: &'static Lint,
    limit: usize,
    folds: Vec<Fold>,
    /// By line of robots.txt: whether it has had its one finding.
    taken: Vec<bool>,
    is_silenced: bool,
}

/// What a lint says of one spot. It is worded only if it will be kept.
pub(super) struct Draft {
    pub problem: Sentence,
    pub affects: Sentence,
    pub advice: Sentence,
    pub fix: Option<Fix>,
}

/// A place in robots.txt.
pub(super) fn at(line: u32, span: Span) -> Spot {
    Spot { document: Document::Robots, line, span: span.range() }
}

impl Collector {
    pub fn run(
        lints: &'static [Lint],
        limit: usize,
        check: impl Fn(Check, &mut Self),
    ) -> Vec<Fold> {
        let (folds, taken) = (Vec::new(), Vec::new());
        let mut collector = Self { lint: &lints[0], limit, folds, taken, is_silenced: false };
        for lint in lints {
            collector.lint = lint;
            if !collector.is_silenced || matches!(lint.check, Check::Page(_)) {
                check(lint.check, &mut collector);
            }
        }
        let mut folds = collector.folds;
        folds.iter_mut().for_each(|fold| fold.findings.sort_by_key(|it| it.spot.span.start));
        folds.sort_by_key(|it| (it.document, it.severity, it.findings[0].spot.span.start));
        folds
    }

    /// Reports at the lint's own level.
    pub fn report(&mut self, spot: Spot, draft: impl FnOnce() -> Draft) {
        self.report_as(self.lint.severity, spot, draft);
    }

    pub fn report_as(&mut self, severity: Severity, spot: Spot, draft: impl FnOnce() -> Draft) {
        debug_assert!(severity >= self.lint.severity, "{}", self.lint.id);
        if matches!(self.lint.check, Check::Lines(_)) && !self.take(spot.line) {
            return;
        }
        let (lint, limit) = (self.lint, self.limit);
        let fold = self.fold(severity, spot.document);
        fold.total += 1;
        if fold.findings.len() < limit.max(1) {
            let Draft { problem, affects, advice, fix } = draft();
            fold.findings.push(Finding { lint, severity, spot, problem, affects, advice, fix });
        }
    }

    /// Keeps later lints of single lines off this one. False if it was taken already.
    pub fn take(&mut self, line: u32) -> bool {
        let index = line as usize;
        if self.taken.len() <= index {
            self.taken.resize(index + 1, false);
        }
        !std::mem::replace(&mut self.taken[index], true)
    }

    pub fn is_taken(&self, line: u32) -> bool {
        self.taken.get(line as usize) == Some(&true)
    }

    /// Skips every later lint of robots.txt, for a file whose lines mean nothing.
    pub fn silence(&mut self) {
        self.is_silenced = true;
    }

    fn fold(&mut self, severity: Severity, document: Document) -> &mut Fold {
        let lint = self.lint;
        let mut own = self.folds.iter().rev().take_while(|fold| std::ptr::eq(fold.lint, lint));
        let from_end = own.position(|fold| (fold.severity, fold.document) == (severity, document));
        if from_end.is_none() {
            self.folds.push(Fold { lint, severity, document, findings: Vec::new(), total: 0 });
        }
        let index = self.folds.len() - 1 - from_end.unwrap_or(0);
        &mut self.folds[index]
    }
}
