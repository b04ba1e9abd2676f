//! Undo on bytes. An editor's own history would restore its projection, and so lose line ends
//! and bytes that are not UTF-8; this one also outlives the editor when the view changes.

use std::ops::Range;

const MAX_STEPS: usize = 500;
const MAX_KEPT_BYTES: usize = 48 << 20;

/// One edit, as what it takes to reverse it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub start: usize,
    pub removed: Vec<u8>,
    pub inserted: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// Whether an edit may join the one before it as a single undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Typing,
    Alone,
}

#[derive(Clone, Debug)]
pub struct Reversal {
    pub change: Change,
    /// Whether reversing it leaves no text at all, which is not the same as an empty one.
    pub was_absent: bool,
    /// Which update of the document made the change.
    pub update: u32,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    undo: Vec<Reversal>,
    redo: Vec<Reversal>,
    typing: bool,
}

impl Change {
    /// The one stretch in which `new` differs from `old`.
    pub fn between(old: &[u8], new: &[u8]) -> Self {
        let start = common_prefix(old, new);
        let tail = common_suffix(&old[start..], &new[start..]);
        let removed = old[start..old.len() - tail].to_vec();
        Self { start, removed, inserted: new.len() - tail - start }
    }

    /// Where a range of the old text now lies, unless the edit cut into it.
    pub fn shift(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let old_end = self.start + self.removed.len();
        let moved = |offset: usize| offset - self.removed.len() + self.inserted;
        if range.end <= self.start {
            Some(range.clone())
        } else {
            (range.start >= old_end).then(|| moved(range.start)..moved(range.end))
        }
    }

    fn absorb(&mut self, next: &Change) -> bool {
        let types_on = next.removed.is_empty() && next.start == self.start + self.inserted;
        let rubs_out =
            next.inserted + self.inserted == 0 && next.start + next.removed.len() == self.start;
        if types_on {
            self.inserted += next.inserted;
        } else if rubs_out {
            self.start = next.start;
            self.removed = [&next.removed[..], &self.removed].concat();
        }
        types_on || rubs_out
    }
}

impl History {
    pub fn record(&mut self, reversal: Reversal, step: Step) {
        self.redo.clear();
        let typing = step == Step::Typing;
        let was_typing = std::mem::replace(&mut self.typing, typing);
        if let Some(last) = self.undo.last_mut().filter(|_| typing && was_typing)
            && last.change.absorb(&reversal.change)
        {
            last.update = reversal.update;
        } else {
            self.undo.push(reversal);
        }
        while self.undo.len() > MAX_STEPS || self.kept_bytes() > MAX_KEPT_BYTES {
            self.undo.remove(0);
        }
    }

    /// The update that the next step in this direction would reverse or repeat.
    pub fn next(&self, direction: Direction) -> Option<u32> {
        let steps = match direction {
            Direction::Undo => &self.undo,
            Direction::Redo => &self.redo,
        };
        steps.last().map(|reversal| reversal.update)
    }

    /// The text one step back or forward from `current`, or `None` if it is then absent.
    pub fn travel(
        &mut self,
        direction: Direction,
        current: &[u8],
        is_absent: bool,
    ) -> Option<Vec<u8>> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        let Reversal { change: Change { start, removed, inserted }, was_absent, update } =
            from.pop()?;
        let end = start + inserted;
        let change =
            Change { start, removed: current[start..end].to_vec(), inserted: removed.len() };
        to.push(Reversal { change, was_absent: is_absent, update });
        self.typing = false;
        (!was_absent).then(|| [&current[..start], &removed, &current[end..]].concat())
    }

    fn kept_bytes(&self) -> usize {
        self.undo.iter().map(|reversal| reversal.change.removed.len()).sum()
    }
}

/// Compares a word at a time, as this runs over the whole file on every key.
pub fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    let words = left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0);
    let known = 8 * words.take_while(|(a, b)| same_word(a, b)).count();
    known + left[known..].iter().zip(&right[known..]).take_while(|(a, b)| a == b).count()
}

pub fn common_suffix(left: &[u8], right: &[u8]) -> usize {
    let words = left.as_rchunks::<8>().1.iter().rev().zip(right.as_rchunks::<8>().1.iter().rev());
    let known = 8 * words.take_while(|(a, b)| same_word(a, b)).count();
    let rest = left.iter().rev().skip(known).zip(right.iter().rev().skip(known));
    known + rest.take_while(|(a, b)| a == b).count()
}

fn same_word(left: &[u8; 8], right: &[u8; 8]) -> bool {
    u64::from_ne_bytes(*left) == u64::from_ne_bytes(*right)
}
