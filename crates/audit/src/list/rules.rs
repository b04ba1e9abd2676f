//! Each rule with the number of URLs that it decides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use robots_matcher::Verdict;
use robots_report::sentence::line;
use robots_report::{Part, Tone, say, written_line};
use serde::Serialize;

use super::{CheckedList, Tally};
use crate::export::{GridCell, GridRow, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleCount<'l> {
    pub crawler: &'l str,
    /// `None` for the URLs that no rule decides.
    pub line: Option<u32>,
    /// As written.
    pub rule: Option<String>,
    pub allowed: bool,
    pub urls: usize,
    pub assumed: usize,
}

impl CheckedList<'_> {
    /// Every rule that the crawler reads: the busiest first, the idle last and in file order.
    pub fn rules(&self, crawler: usize) -> Vec<RuleCount<'_>> {
        let checker = &self.checkers()[crawler];
        let policy = checker.policy();
        let mut by_line: BTreeMap<Option<u32>, (bool, Tally)> = BTreeMap::new();
        for rule in policy.rules() {
            by_line.insert(Some(rule.line), (rule.verdict == Verdict::Allow, Tally::default()));
        }
        for (_, mark) in self.judged(crawler) {
            by_line.entry(mark.line()).or_insert((mark.is_allowed(), Tally::default())).1.add(mark);
        }
        let written = |line| match written_line(checker.robots(), line) {
            Part::Code(text) => Some(text),
            _ => None,
        };
        let count = |(line, (allowed, tally)): (Option<u32>, (bool, Tally))| RuleCount {
            crawler: checker.crawler().token(),
            line,
            rule: line.and_then(written),
            allowed,
            urls: tally.urls(),
            assumed: tally.assumed,
        };
        let mut counts: Vec<_> = by_line.into_iter().map(count).collect();
        counts.sort_by_key(|count| (Reverse(count.urls), count.line.is_none()));
        counts
    }
}

impl Record for RuleCount<'_> {
    const KEYS: &'static [&'static str] =
        &["crawler", "line", "rule", "allowed", "urls", "assumed"];
    const HEADINGS: &'static [&'static str] = &["Rule", "Line", "URLs"];

    fn shown(&self) -> GridRow {
        let mut urls = GridCell::verdicts(self.urls, self.assumed);
        if self.urls > 0 {
            urls.words =
                say!("{} {}", urls.words, if self.allowed { "allowed" } else { "blocked" });
        }
        if self.urls > 0 && self.assumed == 0 {
            urls.tone = Tone::of(self.allowed);
        }
        GridRow::new([
            self.rule.clone().map_or(GridCell::new("No rule"), |it| GridCell::new(Part::Code(it))),
            self.line.map_or(GridCell::new(""), |number| GridCell::new(line(number))),
            urls,
        ])
    }
}
