use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "several-paths-in-rule",
    severity: Error,
    title: "Several paths in one rule",
    what: "One rule lists several paths, with spaces or commas between them.",
    why: "A rule takes one path. The whole list is read as a single long path, so none of them is matched.",
    before: Example::robots("User-agent: *\nDisallow: /cart/, /search\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\nDisallow: /search\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules() {
        let paths = || rule.value.split(|byte| b" \t,;".contains(byte)).filter(|it| !it.is_empty());
        let is_path = |piece: &[u8]| {
            matches!(piece, [b'/', next, ..] if *next != b'/') || piece.starts_with(b"*.")
        };
        if paths().nth(1).is_none() || !paths().all(is_path) {
            continue;
        }
        // A comma with no space after it can be part of a real path.
        let is_certain = rule.value.iter().any(u8::is_ascii_whitespace);
        out.report_as(if is_certain { Error } else { Warning }, rule.spot(), || {
            let separator = [file.line_end(), rule.key.name().as_bytes(), b": "].concat();
            let lines = Vec::from_iter(paths()).join(separator.as_slice());
            Draft {
                problem: say!(
                    "{} is read as one long path, so it {} none of the {} in it.",
                    code(rule.value),
                    rule.verb(),
                    count(paths().count(), "path")
                ),
                affects: file.readers_phrase(rule.line),
                advice: say!("Give each path its own {} line.", code(rule.key.name())),
                fix: Some(Fix::repair("Split the rule", [replace(rule.span.range(), lines)])),
            }
        });
    }
}
