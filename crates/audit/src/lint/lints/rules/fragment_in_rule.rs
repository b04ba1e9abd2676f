use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "fragment-in-rule",
    severity: Error,
    title: "`#` cuts a rule short",
    what: "A rule runs straight into a `#`, as if to match a part of a page.",
    why: "`#` starts a comment, so the rule is only what stands before it and matches far more: `Disallow: /#reviews` blocks the whole site. Crawlers never request that part of a URL anyway.",
    before: Example::robots("User-agent: *\nDisallow: /#reviews\n"),
    after: Example::robots("User-agent: *\nDisallow:\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules() {
        let rest = &file.robots.bytes()[rule.span.end as usize..];
        if !matches!(rest, [b'#', next, ..] if !next.is_ascii_whitespace() && *next != b'#') {
            continue;
        }
        let is_whole_site = rule.key == Key::Disallow && is_blanket(rule.value);
        let span = Span { end: file.line(rule.line).span.end, ..rule.span };
        out.report_as(if is_whole_site { Error } else { Warning }, at(rule.line, span), || Draft {
            problem: say!(
                "`#` starts a comment, so this rule is just {} and {} {}.",
                rule.quoted(),
                rule.verb(),
                if is_blanket(rule.value) {
                    "the whole site"
                } else {
                    "every path that starts that way"
                }
            ),
            affects: file.readers_phrase(rule.line),
            advice: say!("A rule cannot single out the part after `#`. Drop the rule, or put a space before a real comment."),
            // An empty Disallow keeps the group apart from the next one.
            fix: is_whole_site.then(|| {
                Fix::repair(
                    "Empty the rule",
                    [replace(file.gap_before(rule).start..span.end as usize, "")],
                )
            }),
        });
    }
}
