use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "usage-signal",
    severity: Note,
    title: "Stated preference, not a rule",
    what: "The file has a `Content-Signal`, `Content-Usage` or `License` line.",
    why: "These new fields state how you want your content used. They are valid, but they block nothing, and a crawler that does not know them skips them.",
    before: Example::robots("User-agent: *\nContent-Signal: ai-train=no\nAllow: /\n"),
    after: Example::robots("User-agent: GPTBot\nDisallow: /\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields() {
        let what = match field.key {
            Key::ContentSignal => "states a preference",
            Key::ContentUsage => "is a draft that states a preference",
            Key::License => "points to your terms",
            _ => continue,
        };
        out.report(at(number, field.key_span), || Draft {
            problem: say!("{} {} and blocks nothing.", code(field.key.name()), what),
            affects: say!("only crawlers that choose to honour it"),
            advice: say!(
                "Keep it. To stop a crawler from fetching pages, give it a `Disallow` as well."
            ),
            fix: None,
        });
    }
}
