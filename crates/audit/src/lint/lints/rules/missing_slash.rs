use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "missing-slash",
    severity: Error,
    title: "Rule without a leading slash",
    what: "A rule starts with neither `/` nor `*`.",
    why: "Rules are matched from the first character of the path, which is always `/`. Old tutorials leave it out, and such a rule matches nothing.",
    before: Example::robots("User-agent: *\nDisallow: checkout.html\n"),
    after: Example::robots("User-agent: *\nDisallow: /checkout.html\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules().filter(|rule| !matches!(rule.value[0], b'/' | b'*')) {
        out.report(rule.spot(), || {
            let (label, meant) = meant(rule.value);
            Draft {
                problem: say!(
                    "{} can never match, because every path starts with `/`.",
                    code(rule.value)
                ),
                affects: file.readers_phrase(rule.line),
                advice: say!("Write {}.", code(rule.with_value(&meant))),
                fix: Some(Fix::repair(label, [replace(rule.span.range(), meant)])),
            }
        });
    }
}

/// A parameter or a file ending is meant wherever it stands, and a name from the root.
fn meant(value: &[u8]) -> (&'static str, Vec<u8>) {
    let is_ending = |text: &[u8]| {
        let letters = text.strip_suffix(b"$").unwrap_or(text);
        (2..=4).contains(&letters.len()) && letters.iter().all(u8::is_ascii_alphanumeric)
    };
    match value {
        [b'.', b'/', ..] | [b'^' | b':', b'/', ..] => ("Start at the slash", value[1..].to_vec()),
        [b'\\', ..] => {
            let turn = |&byte: &u8| if byte == b'\\' { b'/' } else { byte };
            ("Use forward slashes", value.iter().map(turn).collect())
        }
        [b'?' | b'&', ..] => ("Match it anywhere", [b"/*", value].concat()),
        [b'.', ending @ ..] if is_ending(ending) => ("Match it anywhere", [b"/*", value].concat()),
        _ => ("Add the slash", [b"/", value].concat()),
    }
}
