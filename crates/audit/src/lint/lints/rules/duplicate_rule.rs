use std::collections::HashMap;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "duplicate-rule",
    severity: Note,
    title: "Repeated rule",
    what: "A group has the same rule twice.",
    why: "The copy changes nothing, and it keeps a path blocked when someone deletes the other to open it.",
    before: Example::robots(
        "User-agent: *\nDisallow: /cart/\nDisallow: /search\nDisallow: /cart/\n",
    ),
    after: Example::robots("User-agent: *\nDisallow: /cart/\nDisallow: /search\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for group in &file.groups {
        let mut first_lines = HashMap::new();
        for rule in group.rules().map(|record| file.entry(record)) {
            // Not every crawler reads a line that has a fault, so it is no original.
            if out.is_taken(rule.line) {
                continue;
            }
            let first = *first_lines.entry((rule.key, rule.value)).or_insert(rule.line);
            if first != rule.line {
                out.report(rule.spot(), || Draft {
                    problem: say!("{} repeats {}.", rule.quoted(), line(first)),
                    affects: say!("no crawler"),
                    advice: say!("You can remove it."),
                    fix: Some(Fix::tidy("Remove the copy", [file.remove_field(rule.line)])),
                });
            }
        }
    }
}
