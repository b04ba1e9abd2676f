//! Applies the fixes that are proved to change nothing for any crawler.

use std::collections::BTreeMap;

use robots_matcher::{Content, Key, Line, RobotsTxt};
use robots_report::sentence::count;
use robots_report::{Sentence, say};

use super::{Document, Fix, FixKind, Subject, lint};
use crate::compare::{Budget, Comparison, Scope, compare};
use crate::edit::{Edit, apply, require_plain};

/// How many fixes of one kind a round takes on.
const FIXES_A_ROUND: usize = 100_000;

/// A proof reads both files, so a large file affords few of them.
const BYTES_FOR_PROOFS: usize = 16 << 20;
const MOST_PROOFS: usize = 512;

/// A file after its safe fixes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixed {
    pub bytes: Vec<u8>,
    /// How many fixes of each lint were applied.
    pub applied: BTreeMap<&'static str, usize>,
    /// Why the file was left alone, if it is no plain robots.txt.
    pub refusal: Option<Sentence>,
}

/// Applies every tidying fix that is proved to change no verdict for any crawler under any reading,
/// and no delay, sitemap or usage signal. One that cannot be proved is left out.
pub fn fix_safely(bytes: &[u8]) -> Fixed {
    let refusal = require_rules(&RobotsTxt::parse(bytes)).err();
    let mut fixed = Fixed { bytes: bytes.to_vec(), applied: BTreeMap::new(), refusal };
    if fixed.refusal.is_some() {
        return fixed;
    }
    let proofs = (BYTES_FOR_PROOFS / bytes.len().max(1)).clamp(1, MOST_PROOFS);
    let mut prover = Prover { proofs, budget: Budget::default() };
    // One fix can uncover another.
    while prover.can_go_on() {
        let findings = lint(&Subject::robots(&fixed.bytes), FIXES_A_ROUND);
        let fixes = findings.iter().filter_map(|it| Some((it.lint.id, it.fix.as_ref()?)));
        let tidying = Vec::from_iter(fixes.filter(|(_, fix)| fix.is_tidy()));
        let safe = prover.provable(&fixed.bytes, &tidying);
        if safe.is_empty() {
            break;
        }
        fixed.bytes = apply(&fixed.bytes, &merge(safe.iter().map(|(_, fix)| *fix)));
        safe.iter().for_each(|(id, _)| *fixed.applied.entry(id).or_default() += 1);
    }
    fixed
}

/// Any other text would be "tidied" into one long comment.
fn require_rules(robots: &RobotsTxt) -> Result<(), Sentence> {
    require_plain(robots)?;
    let is_known = |line: Line| line.field().is_some_and(|field| field.key != Key::Unknown);
    if robots.lines().any(is_known) || robots.lines().all(|line| line.content == Content::Empty) {
        Ok(())
    } else {
        Err(say!("This file has no line of a robots.txt in it."))
    }
}

/// Checks on one file that the safe fixes settle and, taken together, are proved to change nothing.
/// Gives how many there were.
pub fn verify_fixes(bytes: &[u8]) -> Result<usize, String> {
    let fixed = fix_safely(bytes);
    if fixed.total() == 0 {
        return Ok(0);
    }
    let comparison = effect(bytes, &fixed.bytes, &mut Budget::default());
    if !comparison.is_harmless() {
        return Err(comparison.preview(1).iter().map(Sentence::to_string).collect());
    }
    match fix_safely(&fixed.bytes).total() {
        0 => Ok(fixed.total()),
        more => Err(format!("The fixes did not settle: {more} more applied on a second run.")),
    }
}

/// What an edit does to every crawler.
pub(super) fn effect(old: &[u8], new: &[u8], budget: &mut Budget) -> Comparison {
    compare(&RobotsTxt::parse(old), &RobotsTxt::parse(new), &Scope::Everyone, budget)
}

/// The edits of several fixes. A fix that overlaps an earlier one is left out whole.
pub(super) fn merge<'f>(fixes: impl Iterator<Item = &'f Fix>) -> Vec<Edit> {
    let mut edits: BTreeMap<(u32, u32, usize), &Edit> = BTreeMap::new();
    for fix in fixes {
        let overlaps = |edit: &Edit| {
            let mut earlier = edits.range(..(edit.end, 0, 0));
            earlier.next_back().is_some_and(|(_, other)| other.end > edit.start)
        };
        if !fix.edits.iter().any(overlaps) {
            for edit in &fix.edits {
                edits.insert((edit.start, edit.end, edits.len()), edit);
            }
        }
    }
    edits.into_values().cloned().collect()
}

impl Fixed {
    pub fn total(&self) -> usize {
        self.applied.values().sum()
    }

    pub fn summary(&self) -> Sentence {
        match (&self.refusal, self.total()) {
            (Some(refusal), _) => say!("Nothing was changed. {}", refusal),
            (None, 0) => say!("No fix is proved to change nothing, so none was applied."),
            (None, total) => {
                say!("Fixed {}. It is proved that no crawler is affected.", count(total, "finding"))
            }
        }
    }
}

impl Fix {
    /// Whether it is applied without asking once it is proved.
    pub fn is_tidy(&self) -> bool {
        (self.kind, self.document) == (FixKind::Tidy, Document::Robots)
    }
}

type Candidate<'f> = (&'static str, &'f Fix);

/// What is left to spend on proofs.
struct Prover {
    proofs: usize,
    budget: Budget,
}

impl Prover {
    fn can_go_on(&self) -> bool {
        self.proofs > 0 && !self.budget.is_spent()
    }

    /// Tries all the fixes at once, and halves a batch that fails. Each proof covers the batch with
    /// those already accepted, since two fixes can be harmless apart and not together.
    fn provable<'f>(&mut self, bytes: &[u8], fixes: &[Candidate<'f>]) -> Vec<Candidate<'f>> {
        let mut accepted: Vec<Candidate> = Vec::new();
        let mut batches = Vec::from_iter(Some(fixes).filter(|it| !it.is_empty()));
        while let Some(batch) = batches.pop().filter(|_| self.can_go_on()) {
            self.proofs -= 1;
            let edits = merge(accepted.iter().chain(batch).map(|(_, fix)| *fix));
            if effect(bytes, &apply(bytes, &edits), &mut self.budget).is_harmless() {
                accepted.extend(batch);
            } else if batch.len() > 1 {
                let (front, back) = batch.split_at(batch.len() / 2);
                batches.extend([back, front]);
            }
        }
        accepted
    }
}
