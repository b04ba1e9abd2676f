//! The other ways in which a crawler's sources can be read, and whether any changes a verdict.

use crate::dialect::{Dialect, Precedence, SeveralGroups};
use crate::policy::Readable;
use crate::selection::Selection;
use crate::{Crawler, Decision, Key, Policy, RobotsTxt};

/// One point that a crawler's sources leave open, named for the answer that we do not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    LongestMatch,
    FirstMatch,
    CaseSensitiveName,
    AnywhereInPath,
    FirstGroupOnly,
    DelayEndsAgents,
    CommaSeparatedNames,
}

/// A crawler's policy, and every combination of its other readings that reads this file differently.
#[derive(Debug)]
pub struct Readings<'a> {
    pub main: Policy<'a>,
    /// Those that depart least come first.
    pub others: Vec<Alternative<'a>>,
}

#[derive(Debug)]
pub struct Alternative<'a> {
    pub readings: Vec<Reading>,
    pub policy: Policy<'a>,
}

/// A decision, with the nearest other reading that gives the other verdict.
#[derive(Clone, Copy, Debug)]
pub struct Judgement<'r> {
    pub decision: Decision,
    pub dissent: Option<(&'r Alternative<'r>, Decision)>,
}

impl Reading {
    /// Every non-empty combination of the crawler's other readings that one of `files` gives
    /// occasion for, the smaller ones first.
    pub fn combinations(crawler: &Crawler, files: &[&RobotsTxt]) -> Vec<Vec<Self>> {
        let is_open = |reading: &&Self| files.iter().any(|file| reading.has_occasion(file));
        let open: Vec<Self> = crawler.readings().iter().filter(is_open).copied().collect();
        let of_size = |size| (1..1u32 << open.len()).filter(move |set| set.count_ones() == size);
        let members = |set: u32| (0..open.len()).filter(move |bit| set >> bit & 1 == 1);
        let sets = (1..=open.len() as u32).flat_map(of_size);
        sets.map(|set| members(set).map(|bit| open[bit]).collect()).collect()
    }

    pub(crate) fn dialect_for(crawler: &Crawler, readings: &[Self]) -> Dialect {
        readings.iter().fold(*crawler.dialect(), |dialect, reading| reading.applied_to(dialect))
    }

    pub fn applied_to(self, mut dialect: Dialect) -> Dialect {
        match self {
            Self::LongestMatch => dialect.precedence = Precedence::Longest,
            Self::FirstMatch => dialect.precedence = Precedence::First,
            Self::CaseSensitiveName => dialect.name_is_case_sensitive = true,
            Self::AnywhereInPath => dialect.matches_anywhere = true,
            Self::FirstGroupOnly => dialect.several_groups = SeveralGroups::First,
            Self::DelayEndsAgents => dialect.delay_ends_agents = true,
            Self::CommaSeparatedNames => dialect.splits_names_at_commas = true,
        }
        dialect
    }

    /// Each reading that the file gives no occasion for halves the combinations to try.
    fn has_occasion(self, robots: &RobotsTxt) -> bool {
        let with_key = |key| robots.records.iter().filter(move |record| record.key == key);
        match self {
            Self::LongestMatch | Self::FirstMatch => with_key(Key::Allow).next().is_some(),
            Self::DelayEndsAgents => with_key(Key::CrawlDelay).next().is_some(),
            Self::CommaSeparatedNames => {
                with_key(Key::UserAgent).any(|agent| robots.text(agent.value).contains(&b','))
            }
            Self::CaseSensitiveName | Self::AnywhereInPath | Self::FirstGroupOnly => true,
        }
    }
}

impl<'a> Readings<'a> {
    pub fn check(&self, path: impl AsRef<[u8]>) -> Judgement<'_> {
        // No reading changes the treatment of escapes, so one spelling serves them all.
        let path = self.main.dialect().canonical_path(path.as_ref());
        let decision = self.main.check_canonical(&path);
        let mut opinions = self.others.iter().map(|it| (it, it.policy.check_canonical(&path)));
        let dissent = opinions.find(|(_, other)| other.is_allowed() != decision.is_allowed());
        Judgement { decision, dissent }
    }

    pub(crate) fn new(robots: &RobotsTxt<'a>, crawler: &Crawler) -> Self {
        let readable = Readable::new(robots, crawler);
        let select =
            |dialect: &_| Selection::new(robots.bytes(), &readable.records, crawler, dialect);
        let selection = select(crawler.dialect());
        let mut seen_rules = vec![selection.rule_starts(&readable.records)];
        let main = Policy::compile(robots, &readable, crawler, crawler.dialect(), selection);
        let mut others: Vec<Alternative> = Vec::new();
        for readings in Reading::combinations(crawler, &[robots]) {
            let dialect = Reading::dialect_for(crawler, &readings);
            let selection = select(&dialect);
            let rules = selection.rule_starts(&readable.records);
            let policies = std::iter::once(&main).chain(others.iter().map(|other| &other.policy));
            let is_repeat = policies.zip(&seen_rules).any(|(policy, seen)| {
                *seen == rules && (rules.is_empty() || applies_rules_alike(policy, &dialect))
            });
            if !is_repeat {
                let policy = Policy::compile(robots, &readable, crawler, &dialect, selection);
                others.push(Alternative { readings, policy });
                seen_rules.push(rules);
            }
        }
        Self { main, others }
    }
}

impl Judgement<'_> {
    /// Whether another reading of the sources gives the other verdict.
    pub fn is_assumed(&self) -> bool {
        self.dissent.is_some()
    }
}

fn applies_rules_alike(policy: &Policy, dialect: &Dialect) -> bool {
    policy.dialect().matches_anywhere == dialect.matches_anywhere
        && (policy.dialect().precedence == dialect.precedence || !policy.has_opposing_rules())
}
