use memchr::memmem;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "regex-in-rule",
    severity: Warning,
    title: "Regular expression in a rule",
    what: "A rule uses the syntax of regular expressions, such as `.*`, `\\.`, `[0-9]` or `(a|b)`.",
    why: "Only `*` and a final `$` are special in robots.txt. Every other character has to appear in the URL as written, so the rule misses what it was meant for.",
    before: Example::robots("User-agent: *\nDisallow: /files/.*\\.pdf$\n"),
    after: Example::robots("User-agent: *\nDisallow: /files/*.pdf$\n"),
    check: Check::Lines(check),
};

/// `/main.*` and `?filter[size]=` are left alone: they make sense as written.
const SIGNS: [&str; 14] = [
    "\\.", "\\?", "\\/", "\\d", "\\w", "[0-9", "[a-z", "[A-Z", "[^", "(.*)", "(?", "/.+", "/.*",
    "=.*",
];

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules() {
        let Some(sign) = sign(rule.value) else { continue };
        out.report(rule.spot(), || {
            let plain = translate(rule.value).filter(|it| self::sign(it).is_none());
            Draft {
                problem: say!(
                    "{} looks like a regular expression, but rules take it literally: only `*` and a final `$` are special.",
                    code(sign)
                ),
                affects: file.readers_phrase(rule.line),
                advice: match &plain {
                    Some(plain) => say!("Write {}.", code(rule.with_value(plain))),
                    None => say!(
                        "Use `*` for any run of characters, and one rule for each alternative."
                    ),
                },
                fix: plain.map(|it| Fix::repair("Use wildcards", [replace(rule.span.range(), it)])),
            }
        });
    }
}

fn sign(value: &[u8]) -> Option<&[u8]> {
    if !value.iter().any(|byte| b"\\[(+".contains(byte)) && !contains(value, ".*") {
        return None;
    }
    let listed = SIGNS.iter().map(|it| it.as_bytes()).find(|it| memmem::find(value, it).is_some());
    listed.or_else(|| {
        let open = value.iter().position(|&byte| byte == b'(')?;
        let close = open + value[open..].iter().position(|&byte| byte == b')')?;
        Some(&value[open..=close]).filter(|choice| choice.contains(&b'|'))
    })
}

/// `None` if some part has no counterpart among wildcards.
fn translate(value: &[u8]) -> Option<Vec<u8>> {
    let (mut plain, mut rest) = (Vec::new(), value);
    loop {
        let (byte, tail) = match rest {
            [] => return Some(plain),
            [b'(', b'.', b'*', b')', tail @ ..] | [b'.', b'*' | b'+', tail @ ..] => (&b'*', tail),
            [b'\\', byte @ (b'.' | b'?' | b'/' | b'-'), tail @ ..] => (byte, tail),
            [b'\\' | b'[' | b'(', ..] => return None,
            [byte, tail @ ..] => (byte, tail),
        };
        plain.push(*byte);
        rest = tail;
    }
}
