//! Times contenders in turn, so that the machine's noise falls on all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 31;
const FEWEST_ROUNDS: usize = 3;

/// A contender that has used this much is timed no further.
const ALLOWANCE: Duration = Duration::from_millis(1500);

/// A sample shorter than this is mostly the clock's own cost.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(2);

/// The work returns a count, which keeps it from being optimised away.
pub type Work<'a> = &'a dyn Fn() -> usize;

/// The median time of each piece of work.
pub fn medians<const N: usize>(works: [Work; N]) -> [Duration; N] {
    let repeats = works
        .map(|work| (SHORTEST_SAMPLE.as_nanos() / sample(work, 1).as_nanos().max(1)) as u32 + 1);
    let mut samples = [const { Vec::new() }; N];
    for round in 0..ROUNDS {
        for (position, samples) in samples.iter_mut().enumerate() {
            if round < FEWEST_ROUNDS || samples.iter().sum::<Duration>() < ALLOWANCE {
                samples.push(sample(works[position], repeats[position]));
            }
        }
    }
    samples.map(|mut samples| {
        samples.sort();
        samples[samples.len() / 2]
    })
}

/// Three significant figures and a unit.
pub fn show(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds @ 1.0.. => (seconds, "s"),
        seconds @ 1e-3.. => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "µs"),
    };
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

fn sample(work: Work, repeats: u32) -> Duration {
    let start = Instant::now();
    for _ in 0..repeats {
        black_box(work());
    }
    start.elapsed() / repeats
}
