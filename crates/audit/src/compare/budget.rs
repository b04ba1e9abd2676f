//! A limit on work that is the same on every machine, so that results are too.

/// How much work a search may still do. A step takes a few nanoseconds.
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
    whole: u64,
}

impl Budget {
    const DEFAULT_STEPS: u64 = 300_000_000;

    /// One hard pair of rules may take this fraction of the whole, and so cannot hide easy changes.
    const SHARES: u64 = 32;

    pub fn new(steps: u64) -> Self {
        Self { left: steps, whole: steps }
    }

    /// That many times the default.
    pub fn with_effort(effort: u32) -> Self {
        Self::new(Self::DEFAULT_STEPS * u64::from(effort))
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.left = self.left.saturating_sub(steps as u64);
    }

    /// The mark at which work on one pair of rules, `length` bytes long, has had its share.
    pub(super) fn share(&self, length: usize) -> Mark {
        Mark(self.left.saturating_sub(self.whole / Self::SHARES + 8 * length as u64))
    }

    pub(super) fn has_reached(&self, mark: Mark) -> bool {
        self.left <= mark.0
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Mark(u64);
