//! What one file asks of one crawler, compiled once and checked against any number of paths.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::delay::CrawlDelay;
use crate::document::Bytes;
use crate::index::Index;
use crate::record::Record;
use crate::rule::{Origin, Rule, Rules};
use crate::selection::{Addressee, ChosenGroup, Selection};
use crate::{
    Cause, Crawler, Decision, Dialect, Key, Obeys, Outcome, RobotsTxt, SizeLimit, Verdict,
};

/// Building the index costs about as much as this many plain scans.
const SCANS_BEFORE_INDEX: u32 = 8;

/// Fewer rules than this are scanned faster than they are looked up.
const RULES_WORTH_AN_INDEX: usize = 8;

/// The chosen groups, their rules and the crawl delay.
#[derive(Debug)]
pub struct Policy<'a> {
    file: Bytes<'a>,
    dialect: Dialect,
    selection: Selection,
    rules: Rules,
    delay: Option<CrawlDelay>,
    /// The answer when no rule matches.
    default: Decision,
    scans: AtomicU32,
    index: OnceLock<Index>,
}

/// The part of a file that a crawler reads, and its answer if it reads none.
pub(crate) struct Readable<'r> {
    pub records: Cow<'r, [Record]>,
    instead: Option<(Verdict, Cause)>,
}

impl<'a> Policy<'a> {
    /// Judges a path with its query, such as `/shop?page=2`, exactly as given.
    #[inline]
    pub fn check(&self, path: impl AsRef<[u8]>) -> Decision {
        self.check_canonical(&self.dialect.canonical_path(path.as_ref()))
    }

    /// Judges a path that is already in the dialect's canonical spelling.
    pub fn check_canonical(&self, path: &[u8]) -> Decision {
        if self.dialect.always_allows_robots_txt && path == b"/robots.txt" {
            let cause = Cause::RobotsTxtItself;
            return Decision { verdict: Verdict::Allow, cause, ..self.default };
        }
        let Some(index) = self.winner(path, None) else { return self.default };
        let rule = &self.rules.compiled[index];
        // An empty Disallow that beats nothing only means "no restriction".
        if rule.origin == Origin::EmptyDisallow && self.winner(path, Some(rule.origin)).is_none() {
            return self.default;
        }
        let cause = Cause::Rule { index, line: rule.line };
        Decision { verdict: rule.verdict, cause, ..self.default }
    }

    /// Every rule that matches a canonical path, in file order.
    pub fn matching_rules<'p>(&'p self, path: &[u8]) -> impl Iterator<Item = Rule<'p>> {
        self.rules().filter(move |rule| rule.pattern.matches(path))
    }

    /// The rules in force, in file order, with those that the dialect implies.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = Rule<'_>> + DoubleEndedIterator + Clone {
        (0..self.rules.compiled.len()).map(|index| self.rule(index))
    }

    /// # Panics
    /// If `index` does not come from this policy.
    pub fn rule(&self, index: usize) -> Rule<'_> {
        self.rules.get(&self.file, index)
    }

    /// The answer for a path that no rule matches.
    pub fn default_decision(&self) -> Decision {
        self.default
    }

    pub fn groups(&self) -> &[ChosenGroup] {
        &self.selection.groups
    }

    /// The chosen group that a line lies in.
    pub fn group_at(&self, line: u32) -> Option<&ChosenGroup> {
        let groups = self.groups();
        let group = groups.get(groups.partition_point(|group| group.last_line < line))?;
        (group.first_line <= line).then_some(group)
    }

    /// The name in the crawler's chain that selected the groups.
    pub fn addressee(&self) -> Option<Addressee> {
        self.selection.addressee
    }

    /// The Crawl-delay written for this crawler, and what the crawler makes of it.
    pub fn crawl_delay(&self) -> Option<CrawlDelay> {
        self.delay
    }

    pub fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    pub(crate) fn new(robots: &RobotsTxt<'a>, crawler: &Crawler, dialect: &Dialect) -> Self {
        let readable = Readable::new(robots, crawler);
        let selection = Selection::new(robots.bytes(), &readable.records, crawler, dialect);
        Self::compile(robots, &readable, crawler, dialect, selection)
    }

    pub(crate) fn compile(
        robots: &RobotsTxt<'a>,
        readable: &Readable,
        crawler: &Crawler,
        dialect: &Dialect,
        selection: Selection,
    ) -> Self {
        let file = robots.bytes();
        let chosen = || selection.groups.iter().map(|it| &readable.records[it.records.clone()]);
        let mut rules = Rules::new(*dialect, chosen().map(<[Record]>::len).sum());
        let mut has_delay = false;
        for records in chosen() {
            for record in records.iter().filter(|record| record.counts_in(dialect)) {
                if record.key.is_rule() {
                    rules.add(file, record);
                }
                has_delay |= record.key == Key::CrawlDelay;
            }
        }
        let delay = selection.addressee.filter(|_| has_delay).and_then(|addressee| {
            chosen().find_map(|group| CrawlDelay::find(file, group, addressee, crawler, dialect))
        });
        let unmatched = match selection.addressee {
            Some(_) => Cause::NoMatchingRule,
            None => Cause::NoGroup,
        };
        let (verdict, cause) = readable.instead.unwrap_or((Verdict::Allow, unmatched));
        Self {
            file: robots.bytes.clone(),
            dialect: *dialect,
            selection,
            rules,
            delay,
            default: Decision { verdict, cause, is_ignored: crawler.obeys() == Obeys::No },
            scans: AtomicU32::new(0),
            index: OnceLock::new(),
        }
    }

    /// Whether both Allow and Disallow rules are in force, so that precedence can matter.
    pub(crate) fn has_opposing_rules(&self) -> bool {
        self.rules.compiled.windows(2).any(|pair| pair[0].verdict != pair[1].verdict)
    }

    fn winner(&self, path: &[u8], except: Option<Origin>) -> Option<usize> {
        let (file, rules) = (&*self.file, &self.rules.compiled[..]);
        let (mut winner, mut highest) = (None, 0);
        let matches = |rule| self.rules.pattern(file, rule).matches(path);
        let mut contend = |index: usize| {
            let priority = self.rules.priority(index);
            if priority > highest && Some(rules[index].origin) != except {
                (winner, highest) = (Some(index), priority);
            }
        };
        match self.index() {
            Some(index) => index.for_each_candidate(path, |index| {
                if matches(&rules[index]) {
                    contend(index);
                }
            }),
            None => (0..rules.len()).filter(|&index| matches(&rules[index])).for_each(contend),
        }
        winner
    }

    /// The index, once enough paths have been checked to pay for it.
    #[inline]
    fn index(&self) -> Option<&Index> {
        let rules = &self.rules.compiled;
        let pays = self.index.get().is_some()
            || (rules.len() >= RULES_WORTH_AN_INDEX
                && self.scans.fetch_add(1, Ordering::Relaxed) >= SCANS_BEFORE_INDEX);
        let build = || Index::new(rules.iter().map(|rule| self.rules.pattern(&self.file, rule)));
        pays.then(|| self.index.get_or_init(build))
    }
}

impl<'r> Readable<'r> {
    pub fn new(robots: &'r RobotsTxt, crawler: &Crawler) -> Self {
        let unread =
            |verdict, cause| Self { records: Cow::Borrowed(&[]), instead: Some((verdict, cause)) };
        let read = |records| Self { records, instead: None };
        let size = robots.bytes().len();
        match (crawler.outcome(robots.status()), crawler.size_limit()) {
            (Outcome::AllowsAll, _) => unread(Verdict::Allow, Cause::FileNotFetched),
            (Outcome::BlocksAll, _) => unread(Verdict::Disallow, Cause::FileNotFetched),
            (_, Some(SizeLimit::AllowsAllAbove(limit))) if size > limit => {
                unread(Verdict::Allow, Cause::FileTooLarge)
            }
            (_, Some(SizeLimit::ReadsFirst(limit))) if size > limit => {
                read(robots.records_within(limit))
            }
            _ => read(Cow::Borrowed(&robots.records)),
        }
    }
}
