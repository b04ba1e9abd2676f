//! The compiled rules of a policy, with their index. Crawlers that read the same large groups share
//! one set, so that memory does not grow with the number of crawlers.

use std::ops::Deref;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use crate::index::Index;
use crate::record::Record;
use crate::rule::Rules;
use crate::{ChosenGroup, Dialect, Key};

/// Fewer records than this are compiled faster than they are shared.
pub(crate) const RECORDS_WORTH_SHARING: usize = 256;

/// Building the index costs about as much as this many plain scans.
const SCANS_BEFORE_INDEX: u32 = 8;

/// Fewer rules than this are scanned faster than they are looked up.
const RULES_WORTH_AN_INDEX: usize = 8;

#[derive(Debug)]
pub(crate) struct RuleSet {
    pub rules: Rules,
    pub has_delay: bool,
    scans: AtomicU32,
    index: OnceLock<Index>,
}

/// A policy's groups, and their rules.
#[derive(Debug)]
pub(crate) enum HeldRules {
    Own(Vec<ChosenGroup>, RuleSet),
    Shared(Arc<Vec<ChosenGroup>>, Arc<(Source, RuleSet)>),
}

/// The sets of one file that some policy still holds.
#[derive(Debug, Default)]
pub(crate) struct SharedRules(Mutex<Vec<Weak<(Source, RuleSet)>>>);

/// All that a set depends on, within one file.
#[derive(Debug)]
pub(crate) struct Source {
    dialect: Dialect,
    /// A size limit can cut this one short.
    last_record: Option<Record>,
    /// Only their records matter, not the User-agent lines that chose them.
    groups: Arc<Vec<ChosenGroup>>,
}

impl HeldRules {
    pub fn new(
        file: &[u8],
        records: &[Record],
        groups: Vec<ChosenGroup>,
        dialect: &Dialect,
        shared: Option<&SharedRules>,
    ) -> Self {
        let size = groups.iter().map(|group| group.records.len()).sum();
        let Some(shared) = shared.filter(|_| size >= RECORDS_WORTH_SHARING) else {
            let set = RuleSet::new(file, records, &groups, size, dialect);
            return Self::Own(groups, set);
        };
        let (groups, last_record) = (Arc::new(groups), records.last().copied());
        let is_twin = |source: &Source| {
            (source.dialect, source.last_record) == (*dialect, last_record)
                && source
                    .groups
                    .iter()
                    .map(|it| &it.records)
                    .eq(groups.iter().map(|it| &it.records))
        };
        let mut sets = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        let twin = sets.iter().filter_map(Weak::upgrade).find(|set| is_twin(&set.0));
        let set = twin.unwrap_or_else(|| {
            let source = Source { dialect: *dialect, last_record, groups: groups.clone() };
            let set = Arc::new((source, RuleSet::new(file, records, &groups, size, dialect)));
            sets.retain(|set| set.strong_count() > 0);
            sets.push(Arc::downgrade(&set));
            set
        });
        Self::Shared(if set.0.groups == groups { set.0.groups.clone() } else { groups }, set)
    }

    pub fn groups(&self) -> &[ChosenGroup] {
        match self {
            Self::Own(groups, _) => groups,
            Self::Shared(groups, _) => groups,
        }
    }
}

impl Deref for HeldRules {
    type Target = RuleSet;

    #[inline]
    fn deref(&self) -> &RuleSet {
        match self {
            Self::Own(_, set) => set,
            Self::Shared(_, set) => &set.1,
        }
    }
}

impl RuleSet {
    /// The index, once enough paths have been checked to pay for it.
    #[inline]
    pub fn index(&self, file: &[u8]) -> Option<&Index> {
        let rules = &self.rules.compiled;
        let pays = self.index.get().is_some()
            || (rules.len() >= RULES_WORTH_AN_INDEX
                && self.scans.fetch_add(1, Ordering::Relaxed) >= SCANS_BEFORE_INDEX);
        let build = || Index::new(rules.iter().map(|rule| self.rules.pattern(file, rule)));
        pays.then(|| self.index.get_or_init(build))
    }

    fn new(
        file: &[u8],
        records: &[Record],
        groups: &[ChosenGroup],
        size: usize,
        dialect: &Dialect,
    ) -> Self {
        let (mut rules, mut has_delay) = (Rules::new(*dialect, size), false);
        for records in groups.iter().map(|group| &records[group.records.clone()]) {
            for record in records.iter().filter(|record| record.counts_in(dialect)) {
                if record.key.is_rule() {
                    rules.add(file, record);
                }
                has_delay |= record.key == Key::CrawlDelay;
            }
        }
        Self { rules, has_delay, scans: AtomicU32::new(0), index: OnceLock::new() }
    }
}
