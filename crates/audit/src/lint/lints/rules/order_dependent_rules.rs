use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use robots_matcher::Pattern;

use crate::compare::{Flip, order_conflicts};
use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "order-dependent-rules",
    severity: Warning,
    title: "Order on which crawlers disagree",
    what: "A general rule stands above a more specific one that says the opposite. It is a warning when a whole `Disallow` is lost, and otherwise a note.",
    why: "Google, Bing and RFC 9309 take the longest matching rule, wherever it stands. Yahoo's help names a standard that takes the first, and Baidu is reported to. With the specific rule on top, they all agree.",
    before: Example::robots("User-agent: *\nAllow: /\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\nAllow: /\n"),
    check: Check::File(check),
};

/// Each finding in a group carries its own copy of the sorted rules.
const MOST_SORTED: usize = 500;

/// The later rules that one line hides from crawlers that take the first match.
struct Shadow<'f> {
    example: Flip,
    hidden: BTreeSet<u32>,
    crawlers: Vec<&'f Crawler>,
}

fn check(file: &File, out: &mut Collector) {
    let mut budget = file.budget();
    let mut shadows: BTreeMap<u32, Shadow> = BTreeMap::new();
    for audience in file.audiences.iter().filter(|it| it.takes_first_match()) {
        for flip in order_conflicts(file.robots, &audience.crawlers[0], &mut budget) {
            let (Some(first), Some(longest)) = (flip.old.line(), flip.new.line()) else { continue };
            if out.is_taken(first) || out.is_taken(longest) {
                continue;
            }
            let shadow = shadows.entry(first).or_insert(Shadow {
                example: flip,
                hidden: BTreeSet::new(),
                crawlers: Vec::new(),
            });
            shadow.hidden.insert(longest);
            if !shadow.crawlers.contains(&&audience.crawlers[0]) {
                shadow.crawlers.extend(&audience.crawlers);
            }
        }
    }
    for (first, shadow) in shadows {
        let rule = file.entry_at(first);
        let severity = if rule.key == Key::Allow && !cuts_across(rule) { Warning } else { Note };
        out.report_as(severity, rule.spot(), || draft(file, rule, shadow));
    }
}

/// Such as `Allow: /*.css`, which is likely meant to win, and only brushes the rules below it.
fn cuts_across(rule: Entry) -> bool {
    rule.key == Key::Allow && rule.value.contains(&b'*') && !is_blanket(rule.value)
}

fn draft(file: &File, rule: Entry, shadow: Shadow) -> Draft {
    let longest = shadow.example.new.line().unwrap_or(rule.line);
    let last = shadow.hidden.last().copied().unwrap_or(longest);
    let (most, some) =
        if rule.key == Key::Allow { ("blocked", "allowed") } else { ("allowed", "blocked") };
    Draft {
        problem: say!(
            "Crawlers disagree on {}. For most it is {} by {}, the longer rule. For those that take the first match it is {} by {}.",
            code(&shadow.example.path),
            most,
            line(longest),
            some,
            rule.quoted()
        ),
        affects: say!("{}, as we read their sources", name_list(shadow.crawlers)),
        advice: match cuts_across(rule) {
            true => say!(
                "To allow such URLs for all, repeat this rule with the blocked folder in front. To block them, put longer rules above shorter ones."
            ),
            false => say!(
                "Put longer rules above shorter ones, and they agree: this one belongs below {}.",
                line(last)
            ),
        },
        fix: reorder(file, rule, last),
    }
}

/// Moves the rule below `last`, unless it would then lose to a rule that it should beat.
fn reorder(file: &File, rule: Entry, last: u32) -> Option<Fix> {
    let group = file.group_at(rule.line).filter(|group| last <= group.last_line())?;
    let rules = || group.rules().map(|record| file.entry(record));
    let mut passed = rules().skip_while(|it| it.line <= rule.line).take_while(|it| it.line <= last);
    let upsets_another = passed.any(|other| {
        other.key != rule.key && rank(&rule) < rank(&other) && may_overlap(rule, other)
    });
    if upsets_another {
        let rules = Vec::from_iter(rules().take(MOST_SORTED + 1));
        return (rules.len() <= MOST_SORTED).then(|| sort(file, &rules));
    }
    let edits =
        [file.remove_line(rule.line), file.insert_below(last, &[file.line_text(rule.line)])];
    Some(Fix::repair("Move it down", edits))
}

fn may_overlap(rule: Entry, other: Entry) -> bool {
    let heads = [rule, other].map(|it| Pattern::new(it.value).head());
    heads[0].iter().zip(heads[1]).all(|(one, two)| one == two)
}

/// One edit, so that it cannot be mixed with moves in the same group. Other lines keep their places.
fn sort(file: &File, rules: &[Entry]) -> Fix {
    let mut sorted = rules.to_vec();
    sorted.sort_by_key(rank);
    let places = Vec::from_iter(rules.iter().map(|rule| file.line(rule.line).span.range()));
    let (mut text, mut copied) = (Vec::new(), places[0].start);
    for (place, rule) in places.iter().zip(sorted) {
        text.extend(&file.robots.bytes()[copied..place.start]);
        text.extend(file.line_text(rule.line));
        copied = place.end;
    }
    Fix::repair("Sort by length", [replace(places[0].start..copied, text)])
}

/// The order in which first match gives the verdicts of longest match.
fn rank(rule: &Entry) -> (Reverse<usize>, bool) {
    (Reverse(rule.value.len()), rule.key != Key::Allow)
}
