//! Lists the ways in which one path can match two patterns.
//!
//! A *shape* is literal text with gaps, and stands for every path made by filling its gaps, even
//! with nothing. A gap is written as a byte that no pattern holds, so a shape can be given to the
//! matcher as a path. A rule that matches it has a star over each gap, and therefore matches every
//! path that the shape stands for. Every proof of a comparison rests on that.

use std::ops::ControlFlow;

use robots_matcher::{Dialect, Pattern};

use super::Budget;

/// How a listing of shapes ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walk {
    Finished,
    Stopped,
    OutOfBudget,
}

/// The byte that marks a gap: `*` where it is an operator, and otherwise a line end.
pub(super) fn gap(dialect: &Dialect) -> u8 {
    if dialect.has_wildcards { b'*' } else { b'\n' }
}

/// The pattern that every path matches.
pub(super) fn everything() -> Pattern<'static> {
    Pattern::new(b"/")
}

/// Rules out `/*.css$` with `/*.js$`, whose every interleaving would fail at its last byte.
pub(super) fn can_end_alike(patterns: [Pattern; 2]) -> bool {
    if !patterns.iter().all(Pattern::is_anchored) {
        return true;
    }
    let [one, two] = patterns.map(|pattern| pattern.pieces().last().unwrap_or(pattern.head()));
    one.ends_with(two) || two.ends_with(one)
}

/// Calls `visit` with shapes that together stand for exactly the paths that match both patterns.
/// Their number can grow exponentially with the stars.
pub(super) fn walk_together(
    patterns: [Pattern; 2],
    gap: u8,
    budget: &mut Budget,
    mut visit: impl FnMut(&[u8], &mut Budget) -> ControlFlow<()>,
) -> Walk {
    let [first, second] = patterns.map(|pattern| Track::new(pattern, gap));
    let length = first.text.len() + second.text.len();
    let share = budget.share(length);
    budget.spend(16 + length / 8);
    if !can_end_alike(patterns) {
        return Walk::Finished;
    }
    let mut shape = Vec::new();
    let mut pending = Vec::new();
    let branch = |pending: &mut Vec<_>, (at_first, at_second), kept: usize, byte: u8| {
        for next_first in first.after(at_first, byte) {
            for next_second in second.after(at_second, byte) {
                // A byte that both stars take is part of a gap, unless it is the opening slash.
                if kept == 0 || (next_first, next_second) != (at_first, at_second) {
                    pending.push(((next_first, next_second), kept, byte));
                }
            }
        }
    };
    branch(&mut pending, (0, 0), 0, b'/');
    while let Some((places, kept, byte)) = pending.pop() {
        if budget.has_reached(share) {
            return Walk::OutOfBudget;
        }
        budget.spend(2);
        shape.truncate(kept);
        shape.push(byte);
        if first.is_gap(places.0) && second.is_gap(places.1) {
            shape.push(gap);
        }
        let wanted = [first.next_literal(places.0), second.next_literal(places.1)];
        if wanted == [None, None] && visit(&shape, budget).is_break() {
            return Walk::Stopped;
        }
        let other = wanted[1].filter(|_| wanted[1] != wanted[0]);
        for byte in [other, wanted[0]].into_iter().flatten() {
            branch(&mut pending, places, shape.len(), byte);
        }
    }
    Walk::Finished
}

/// One pattern as a shape, in which no two gaps are neighbours.
struct Track {
    text: Vec<u8>,
    gap: u8,
}

impl Track {
    fn new(pattern: Pattern, gap: u8) -> Self {
        let mut text = pattern.head().to_vec();
        let open_end = (!pattern.is_anchored()).then_some(&[][..]);
        for piece in pattern.pieces().chain(open_end) {
            text.extend((text.last() != Some(&gap)).then_some(gap));
            text.extend(piece);
        }
        Self { text, gap }
    }

    fn is_gap(&self, place: usize) -> bool {
        self.text.get(place) == Some(&self.gap)
    }

    fn next_literal(&self, place: usize) -> Option<u8> {
        self.text.get(place + usize::from(self.is_gap(place))).copied()
    }

    /// The places that reading `byte` can lead to: a star takes it, or a literal does. The literal
    /// comes last and so is tried first, which gives the shortest examples.
    fn after(&self, place: usize, byte: u8) -> impl Iterator<Item = usize> {
        let in_star = self.is_gap(place);
        let past_literal = place + 1 + usize::from(in_star);
        let as_literal = (self.next_literal(place) == Some(byte)).then_some(past_literal);
        in_star.then_some(place).into_iter().chain(as_literal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shapes(first: &str, second: &str) -> Vec<String> {
        let mut shapes = Vec::new();
        let patterns = [first, second].map(|text| Pattern::new(text.as_bytes()));
        walk_together(patterns, b'*', &mut Budget::default(), |shape, _| {
            shapes.push(String::from_utf8_lossy(shape).into_owned());
            ControlFlow::Continue(())
        });
        shapes
    }

    #[test]
    fn pieces_come_in_either_order_or_overlap() {
        assert_eq!(shapes("/*ab", "/*bc"), ["/*abc*", "/*ab*bc*", "/*bc*ab*"]);
    }

    #[test]
    fn a_leading_star_may_or_may_not_take_the_opening_slash() {
        assert_eq!(shapes("*/a$", "/"), ["/a", "/*/a"]);
    }

    #[test]
    fn patterns_with_no_path_in_common_give_nothing() {
        for (first, second) in [("/a", "/b"), ("/*.css$", "/*.js$"), ("a", "*"), ("/a$", "/ab")] {
            assert_eq!(shapes(first, second), [""; 0]);
        }
    }
}
