use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "nonstandard-field",
    severity: Note,
    title: "Field that few crawlers read",
    what: "The file uses `Host`, `Clean-param`, `Request-rate` or `Visit-time`.",
    why: "They do no harm, but they are in no current standard. Yandex reads `Clean-param`; no crawler in our table is known to obey the others.",
    before: Example::robots("User-agent: *\nDisallow: /cart/\nHost: example.com\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields() {
        let (problem, affects, advice) = match field.key {
            Key::Host => (
                "`Host` was read only by Yandex, which is reported to have ignored it since 2018.",
                "no crawler",
                "To name your main host, redirect the others to it.",
            ),
            Key::CleanParam if !is_written_for_yandex(file, number) => (
                "`Clean-param` is Yandex's own field, and other crawlers skip it.",
                "only Yandex's crawlers",
                "For the others, give each page a canonical link.",
            ),
            Key::RequestRate | Key::VisitTime => (
                "This field comes from a proposal that was never adopted, and no crawler in our table is known to obey it.",
                "no crawler that we know of",
                "To slow a crawler down, use `Crawl-delay` or your server's rate limit.",
            ),
            _ => continue,
        };
        out.report(at(number, field.key_span), || Draft {
            problem: say!(problem),
            affects: say!(affects),
            advice: say!(advice),
            fix: None,
        });
    }
}

/// An author who puts it in Yandex's own group knows whose field it is.
fn is_written_for_yandex(file: &File, line: u32) -> bool {
    let first = file.group_at(line).and_then(|group| group.agents().next());
    first.is_some_and(|agent| after(file.text(agent.value), "yandex").is_some())
}
