use std::collections::{BTreeMap, BTreeSet};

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
    let group_of = |line| file.group_at(line).map(|group| group.first_line());
    let edits =
        [file.remove_line(rule.line), file.insert_below(last, &[file.line_text(rule.line)])];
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
            true => say!("To allow such URLs for all, repeat this rule with the blocked folder in front. To block them, move it below {}.", line(last)),
            false => say!("Move this line below {}, and they agree.", line(last)),
        },
        fix: (group_of(rule.line) == group_of(last)).then(|| Fix::repair("Move it down", edits)),
    }
}
