use robots_matcher::LENIENT_LINE_BYTES;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "line-too-long",
    severity: Warning,
    title: "Line too long",
    what: "A field is longer than the 16,663 bytes that Google's parser keeps of a line.",
    why: "Google uses the shortened line, so it applies a different rule from other crawlers.",
    before: Example::robots("User-agent: *\nDisallow: /search?q=a\n")
        .saved("with the `a` repeated 20,000 times", |text| {
            text.replace("=a", &format!("={}", "a".repeat(20_000))).into()
        }),
    after: Example::robots("User-agent: *\nDisallow: /search?q=\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for (line_number, field) in file.other_fields().filter(|(_, it)| it.key != Key::Unknown) {
        let length = (field.value.end - field.key_span.start) as usize;
        if length > LENIENT_LINE_BYTES {
            out.report(at(line_number, field.key_span), || Draft {
                problem: say!(
                    "This line has {}, and Google reads only the first {}.",
                    count(length, "byte"),
                    number(LENIENT_LINE_BYTES as u64)
                ),
                affects: say!("Google's crawlers"),
                advice: say!("Shorten it. A rule needs only the start of a path."),
                fix: None,
            });
        }
    }
}
