use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "rule-outside-group",
    severity: Error,
    title: "Rule with no User-agent above it",
    what: "An `Allow`, `Disallow` or `Crawl-delay` stands before the first `User-agent` line.",
    why: "A rule applies to the crawlers named above it. With none, every crawler ignores it.",
    before: Example::robots("Disallow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::File(check),
};

fn check(file: &File, out: &mut Collector) {
    let strays = Vec::from_iter(file.entries().take_while(|entry| entry.key != Key::UserAgent));
    let Some(first) = strays.iter().find(|entry| !entry.value.is_empty()) else { return };
    // A spoilt User-agent line above has its own finding, and mending that one mends this.
    let mut above = file.robots.lines().take_while(|line| line.number < first.line);
    if above.any(|line| out.is_taken(line.number) && contains(file.text(line.span), "agent")) {
        return;
    }
    let has_rule = strays.iter().any(|entry| entry.key.is_rule());
    out.report_as(if has_rule { Error } else { Warning }, first.spot(), || Draft {
        problem: match strays.len() {
            1 => say!("{} has no `User-agent` line above it, so it is ignored.", first.quoted()),
            total => say!(
                "{} and {} have no `User-agent` line above them, so they are ignored.",
                first.quoted(),
                count(total - 1, "more line")
            ),
        },
        affects: say!("every crawler"),
        advice: say!(
            "Move it into the group of the crawlers that it is for; `User-agent: *` stands for all."
        ),
        fix: fix(file, &strays, has_rule),
    });
}

fn fix(file: &File, strays: &[Entry], has_rule: bool) -> Option<Fix> {
    let Some(group) = file.everyone.groups().first() else {
        // With no rule, the new group would run into the next one.
        let edit = file.insert_above(strays[0].line, &[b"User-agent: *".to_vec()]);
        return has_rule.then(|| Fix::repair("Add User-agent: *", [edit]));
    };
    let lines = Vec::from_iter(strays.iter().map(|entry| entry.line));
    Some(Fix::repair("Move to the * group", file.move_into(&lines, group)))
}
