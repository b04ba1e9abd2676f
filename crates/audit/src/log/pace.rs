//! A crawler's pace, from times that are whole seconds and not quite in order.
//!
//! A request logged at second `t` was made at some moment from `t` up to `t + 1`. Each is placed at
//! the earliest such moment that keeps the delay. Only when there is none did one come too soon, so
//! the count never accuses a crawler that may have kept to the delay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use robots_matcher::Seconds;

const MICROS_PER_SECOND: i128 = 1_000_000;

/// Servers write a line when the answer ends, so lines overtake each other. This many are sorted.
const SORTED_AT_ONCE: usize = 2048;

#[derive(Default)]
pub(super) struct Pace {
    pub too_soon: usize,
    /// The most requests in one minute of the clock.
    pub busiest_minute: usize,
    delay_micros: i128,
    waiting: BinaryHeap<Reverse<i64>>,
    /// The last request: its logged second, and the earliest moment at which it can have come.
    previous: Option<(i64, i128)>,
    in_this_minute: usize,
}

impl Pace {
    pub fn new(delay: Option<Seconds>) -> Self {
        Self { delay_micros: delay.map_or(0, Seconds::micros).into(), ..Self::default() }
    }

    pub fn add(&mut self, time: i64) {
        self.waiting.push(Reverse(time));
        if self.waiting.len() > SORTED_AT_ONCE {
            self.settle_earliest();
        }
    }

    pub fn finish(mut self) -> Self {
        while !self.waiting.is_empty() {
            self.settle_earliest();
        }
        self
    }

    fn settle_earliest(&mut self) {
        let Some(Reverse(time)) = self.waiting.pop() else { return };
        let logged = i128::from(time) * MICROS_PER_SECOND;
        let (mut moment, mut is_same_minute) = (logged, false);
        if let Some((previous, previous_moment)) = self.previous {
            is_same_minute = previous.div_euclid(60) == time.div_euclid(60);
            // Time runs backwards where files were joined newest first; only the gap matters then.
            let gap = i128::from(previous.abs_diff(time)) * MICROS_PER_SECOND;
            let lateness = previous_moment - i128::from(previous) * MICROS_PER_SECOND;
            let wait = if time < previous { 0 } else { lateness } + self.delay_micros - gap;
            if wait >= MICROS_PER_SECOND {
                self.too_soon += 1;
            } else if time >= previous {
                moment += wait.max(0);
            }
        }
        self.previous = Some((time, moment));
        self.in_this_minute = if is_same_minute { self.in_this_minute + 1 } else { 1 };
        self.busiest_minute = self.busiest_minute.max(self.in_this_minute);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn pace(delay: &str, times: impl IntoIterator<Item = i64>) -> Pace {
        let mut pace = Pace::new(Seconds::parse(delay.as_bytes()));
        times.into_iter().for_each(|time| pace.add(time));
        pace.finish()
    }

    #[test]
    fn a_gap_is_too_short_only_if_rounding_cannot_explain_it() {
        assert_eq!(pace("10", [0, 10, 20]).too_soon, 0);
        assert_eq!(pace("10", [0, 9, 18]).too_soon, 2);
        assert_eq!(pace("1", [0, 0]).too_soon, 1);
        assert_eq!(pace("1.5", [0, 1]).too_soon, 0);
        assert_eq!(pace("1.5", [0, 1, 2]).too_soon, 1);
        assert_eq!(pace("0.5", [0, 0, 1, 1]).too_soon, 0);
        assert_eq!(pace("0.5", [0, 0, 0]).too_soon, 1);
    }

    #[test]
    fn the_order_of_the_lines_does_not_matter() {
        assert_eq!(pace("10", [20, 0, 30, 10]).too_soon, 0);
        assert_eq!(pace("10", (0..9000).rev().map(|step| step * 10)).too_soon, 0);
        assert_eq!(pace("1", [61, 0, 62, 119, 120]).busiest_minute, 3);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(6),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_crawler_that_keeps_the_delay_is_never_accused(
            delay in 1..3000_i64,
            slack in prop::collection::vec(0..400_i64, 1..60),
        ) {
            let moments = slack.iter().scan(0, |now, slack| {
                *now += delay + slack;
                Some(*now / 1000)
            });
            let written = format!("{}.{:03}", delay / 1000, delay % 1000);
            prop_assert_eq!(pace(&written, moments).too_soon, 0);
        }
    }
}
