//! The rules that could decide a path in each of two policies, and which of them changed.

use std::cmp::Ordering;

use robots_matcher::{Pattern, Policy, Verdict};

use super::shape::everything;

/// A rule, or the answer when none matches, which acts as a lowest rule for `/`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contender<'p> {
    pub pattern: Pattern<'p>,
    pub verdict: Verdict,
    pub priority: u64,
    pub line: Option<u32>,
    /// The priority of the rule with this pattern in the other policy.
    pub twin_priority: Option<u64>,
    /// Two rules that are both unchanged never turn a verdict round between them.
    pub is_changed: bool,
}

impl<'p> Contender<'p> {
    /// Every rule of the policy in file order, then its default.
    pub fn all(policy: &'p Policy) -> impl Iterator<Item = Self> {
        let new = |pattern, verdict, priority, line| Self {
            pattern,
            verdict,
            priority,
            line,
            twin_priority: None,
            is_changed: true,
        };
        let rules = policy.rules();
        let rules = rules.map(move |it| new(it.pattern, it.verdict, it.priority, Some(it.line)));
        rules.chain([new(everything(), policy.default_decision().verdict, 0, None)])
    }
}

/// The contenders of the old and the new policy, each sorted by pattern.
pub(super) fn line_up<'p>(old: &'p Policy, new: &'p Policy) -> [Vec<Contender<'p>>; 2] {
    let [mut old, mut new] = [old, new].map(distinct);
    let mut common = Vec::new();
    let mut at_new = 0;
    for (at_old, rule) in old.iter_mut().enumerate() {
        while new.get(at_new).is_some_and(|it| by_pattern(it, rule).is_lt()) {
            at_new += 1;
        }
        if let Some(twin) = new.get_mut(at_new).filter(|it| it.pattern == rule.pattern) {
            (rule.twin_priority, twin.twin_priority) = (Some(twin.priority), Some(rule.priority));
            common.extend((rule.verdict == twin.verdict).then_some((at_old, at_new)));
        }
    }
    let old_tiers = tiers(common.iter().map(|&(at, _)| &old[at]).collect());
    let new_tiers = tiers(common.iter().map(|&(_, at)| &new[at]).collect());
    let mut ranked: Vec<_> = old_tiers.into_iter().zip(new_tiers).zip(common).collect();
    ranked.sort_unstable();
    for kept in longest_ascent(&ranked.iter().map(|((_, tier), _)| *tier).collect::<Vec<_>>()) {
        let (_, (at_old, at_new)) = ranked[kept];
        (old[at_old].is_changed, new[at_new].is_changed) = (false, false);
    }
    [old, new]
}

/// Of several rules with one pattern, only the highest can win.
fn distinct<'p>(policy: &'p Policy) -> Vec<Contender<'p>> {
    let mut rules: Vec<_> = Contender::all(policy).collect();
    rules.sort_by(|one, two| by_pattern(one, two).then(two.priority.cmp(&one.priority)));
    rules.dedup_by_key(|rule| rule.pattern);
    rules
}

fn by_pattern(one: &Contender, two: &Contender) -> Ordering {
    let (one, two) = (one.pattern, two.pattern);
    let rest = || one.pieces().cmp(two.pieces()).then(one.is_anchored().cmp(&two.is_anchored()));
    one.head().cmp(two.head()).then_with(rest)
}

/// Numbers the runs of one verdict in order of priority. Order within a run decides nothing, so
/// sorting a file's Disallow lines leaves every rule unchanged.
fn tiers(rules: Vec<&Contender>) -> Vec<usize> {
    let mut order: Vec<_> = (0..rules.len()).collect();
    order.sort_unstable_by_key(|&at| rules[at].priority);
    let mut tiers = vec![0; rules.len()];
    let runs = order.chunk_by(|&one, &two| rules[one].verdict == rules[two].verdict);
    for (tier, run) in runs.enumerate() {
        run.iter().for_each(|&at| tiers[at] = tier);
    }
    tiers
}

/// The positions of a longest subsequence that never falls, last first.
fn longest_ascent(values: &[usize]) -> impl Iterator<Item = usize> + use<> {
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(values.len());
    for (position, &value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] <= value);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = position,
            None => ends.push(position),
        }
    }
    std::iter::successors(ends.last().copied(), move |&position| previous[position])
}
