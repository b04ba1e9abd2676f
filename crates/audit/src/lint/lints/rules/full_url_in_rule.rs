use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "full-url-in-rule",
    severity: Error,
    title: "Full address in a rule",
    what: "An `Allow` or `Disallow` gives a whole address, with its host.",
    why: "A rule is compared with the path alone, the part after the host. An address never matches, so the rule does nothing.",
    before: Example::robots("User-agent: *\nDisallow: https://example.com/cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules() {
        let Some(path) = path_after_host(rule.value) else { continue };
        out.report(rule.spot(), || Draft {
            problem: say!(
                "{} can never match: rules are compared with the path only, without the host.",
                code(rule.value)
            ),
            affects: file.readers_phrase(rule.line),
            advice: say!("Write {}, in the robots.txt of that host.", code(rule.with_value(path))),
            fix: Some(Fix::repair("Keep only the path", [replace(rule.span.range(), path)])),
        });
    }
}
