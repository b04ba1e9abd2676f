use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "semicolon-between-directives",
    severity: Warning,
    title: "Semicolon between page rules",
    what: "The rules in a robots tag or header are separated by a semicolon.",
    why: "Crawlers document only commas. One that does not split at a semicolon sees a single unknown word and obeys neither rule.",
    before: Example::html("<meta name=\"robots\" content=\"noindex; nofollow\">\n"),
    after: Example::html("<meta name=\"robots\" content=\"noindex, nofollow\">\n"),
    check: Check::Page(check),
};

fn check(view: &PageView, out: &mut Collector) {
    for rule in view.rules().filter(|rule| rule.has_semicolon && view.is_verbatim(rule)) {
        let spot = spot_of(rule);
        let rest = &view.subject.text(spot.document)[spot.span.end..];
        let mark = spot.span.end + rest.len() - rest.trim_ascii_start().len();
        if rest.trim_ascii_start().starts_with(b";") {
            out.report(Spot { span: spot.span.start..mark + 1, ..spot }, || Draft {
                problem: say!(
                    "{} is followed by a semicolon. We read it as a comma, but no crawler documents that.",
                    code(&rule.text)
                ),
                affects: view.addressees(rule),
                advice: say!("Separate the rules with commas."),
                fix: Some(
                    Fix::repair("Use a comma", [replace(mark..mark + 1, ",")])
                        .within(spot.document),
                ),
            });
        }
    }
}
