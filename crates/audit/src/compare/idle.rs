//! Finds the rules whose removal changes no verdict.
//!
//! Removing a rule matters where it wins and the runner-up says the opposite. As between two files,
//! the shapes of that pair of rules show whether there is such a path.

use std::collections::HashSet;
use std::ops::ControlFlow;

use robots_matcher::{Cause, Policy, Verdict};

use super::Budget;
use super::contenders::Contender;
use super::heads::Heads;
use super::shape::{Walk, everything, gap, walk_together};

/// A line that can go without changing any verdict of one policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdleRule {
    pub line: u32,
    pub reason: Idle,
}

/// What happens without the rule to a typical path that it matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    MatchesNothing,
    /// Another line gives the same verdict.
    Covered {
        by: u32,
    },
    /// A line with the opposite verdict wins.
    Overridden {
        by: u32,
    },
    AllowedAnyway,
}

/// The idle rules, by line. They can all be removed together: of two duplicates only the later is
/// listed. A rule that the budget leaves undecided is not.
pub fn idle_rules(policy: &Policy, budget: &mut Budget) -> Vec<IdleRule> {
    let rules: Vec<_> = Contender::all(policy).collect();
    let with = |verdict| {
        let rules = rules.iter().filter(|rule| rule.verdict == verdict);
        Heads::new(rules.collect(), |rule| rule.pattern.head())
    };
    let (allowing, blocking) = (with(Verdict::Allow), with(Verdict::Disallow));
    let mut remaining = Remaining { policy, allowing, blocking, removed: HashSet::new() };
    let mut idle = Vec::new();
    for of_line in rules.chunk_by(|one, two| one.line == two.line).rev() {
        if budget.is_spent() {
            break;
        }
        let Some(line) = of_line[0].line else { continue };
        if !of_line.iter().any(|rule| remaining.may_need(rule, budget)) {
            remaining.removed.insert(line);
            idle.push(IdleRule { line, reason: remaining.reason(&of_line[0], budget) });
        }
    }
    idle.reverse();
    idle
}

/// A policy without the lines that have been found idle.
struct Remaining<'p> {
    policy: &'p Policy<'p>,
    allowing: Heads<'p, &'p Contender<'p>>,
    blocking: Heads<'p, &'p Contender<'p>>,
    removed: HashSet<u32>,
}

impl<'p> Remaining<'p> {
    fn may_need(&self, rule: &Contender, budget: &mut Budget) -> bool {
        let opposite = if rule.verdict == Verdict::Allow { &self.blocking } else { &self.allowing };
        opposite.overlapping(rule.pattern.head()).any(|rival| {
            budget.spend(1);
            let may_follow = rival.priority < rule.priority && self.holds(rival);
            budget.is_spent() || (may_follow && self.may_decide(rule, rival, budget))
        })
    }

    fn may_decide(&self, rule: &Contender, rival: &Contender, budget: &mut Budget) -> bool {
        let (patterns, gap) = ([rule.pattern, rival.pattern], gap(self.policy.dialect()));
        let walk = walk_together(patterns, gap, budget, |shape, budget| {
            let is_decided_alike = self.is_exempt(shape)
                || self.winner(shape, rule, budget).is_some_and(|other| {
                    other.priority > rule.priority || other.verdict == rule.verdict
                });
            if is_decided_alike { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        walk != Walk::Finished
    }

    fn reason(&self, rule: &Contender, budget: &mut Budget) -> Idle {
        let mut reason = Idle::MatchesNothing;
        let (patterns, gap) = ([rule.pattern, everything()], gap(self.policy.dialect()));
        // The verdict on the rule is in, so naming the reason must not depend on what is left.
        walk_together(patterns, gap, &mut Budget::default(), |shape, _| {
            let winner = self.winner(shape, rule, budget).filter(|_| !self.is_exempt(shape));
            reason = match winner.and_then(|it| Some((it.line?, it.verdict))) {
                Some((by, verdict)) if verdict == rule.verdict => Idle::Covered { by },
                Some((by, _)) => Idle::Overridden { by },
                None => Idle::AllowedAnyway,
            };
            ControlFlow::Break(())
        });
        reason
    }

    /// The winner among the lines other than that of `without`.
    fn winner(
        &self,
        path: &[u8],
        without: &Contender,
        budget: &mut Budget,
    ) -> Option<&Contender<'p>> {
        let mut winner: Option<&Contender> = None;
        let mut steps = 20;
        for &rule in self.blocking.leading_to(path).chain(self.allowing.leading_to(path)) {
            steps += 1;
            if winner.is_none_or(|best| rule.priority > best.priority) && rule.line != without.line
            {
                steps += 2 + path.len() / 16;
                if rule.pattern.matches(path) && self.holds(rule) {
                    winner = Some(rule);
                }
            }
        }
        budget.spend(steps);
        winner
    }

    fn holds(&self, rule: &Contender) -> bool {
        rule.line.is_none_or(|line| !self.removed.contains(&line))
    }

    fn is_exempt(&self, path: &[u8]) -> bool {
        path == b"/robots.txt" && self.policy.check_canonical(path).cause == Cause::RobotsTxtItself
    }
}
