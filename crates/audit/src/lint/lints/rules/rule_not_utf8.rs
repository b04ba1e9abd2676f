use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "rule-not-utf8",
    severity: Warning,
    title: "Rule in an old encoding",
    what: "A rule has bytes that are not UTF-8, as when a file with accents is saved in a Windows encoding.",
    why: "URLs nearly always spell such letters in UTF-8: `é` is `%C3%A9`. The rule is compared byte by byte, so it misses them.",
    before: Example::robots("User-agent: *\nDisallow: /café/\n")
        .saved("saved as Windows-1252", |text| text.chars().map(|it| it as u8).collect()),
    after: Example::robots("User-agent: *\nDisallow: /caf%C3%A9/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules().filter(|rule| str::from_utf8(rule.value).is_err()) {
        out.report(rule.spot(), || Draft {
            problem: say!(
                "{} is not UTF-8, so it misses URLs that spell those letters in the usual way.",
                code(rule.value)
            ),
            affects: file.readers_phrase(rule.line),
            advice: say!(
                "Save the file as UTF-8, or copy the percent-encoded path from your browser."
            ),
            fix: None,
        });
    }
}
