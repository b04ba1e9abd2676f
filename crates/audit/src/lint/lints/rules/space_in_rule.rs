use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "space-in-rule",
    severity: Warning,
    title: "Space in a rule",
    what: "A rule's path has a space in it.",
    why: "In a URL a space is written `%20`. Google and crawlers that follow RFC 9309 compare the rule with that form, so it does not match. Yahoo's crawlers decode the URL first.",
    before: Example::robots("User-agent: *\nDisallow: /annual reports/\n"),
    after: Example::robots("User-agent: *\nDisallow: /annual%20reports/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules() {
        let Some(gap) = rule.value.iter().position(|byte| b" \t".contains(byte)) else { continue };
        let rest = rule.value[gap..].trim_ascii_start();
        let is_remark =
            ["//", "/* ", "<!--", "; ", "-- "].iter().any(|it| after(rest, it).is_some());
        if is_remark {
            out.report(rule.spot(), || remark(file, rule, rest));
        } else {
            out.report(rule.spot(), || space(file, rule));
        }
    }
}

fn remark(file: &File, rule: Entry, remark: &[u8]) -> Draft {
    let start = rule.span.end as usize - remark.len();
    Draft {
        problem: say!(
            "{} is read as part of the path, so the rule {} nothing.",
            code(remark),
            rule.verb()
        ),
        affects: file.readers_phrase(rule.line),
        advice: say!("Start a comment with `#`."),
        fix: Some(Fix::repair("Make it a comment", [replace(start..start, "# ")])),
    }
}

fn space(file: &File, rule: Entry) -> Draft {
    let words = Vec::from_iter(rule.value.split(|byte| b" \t".contains(byte)));
    // A space beside a slash or a star is a slip of the hand, not part of a name.
    let is_slip = words.len() == 2 && words[0].last().is_some_and(|byte| b"/*".contains(byte));
    let meant = words.join(if is_slip { &b""[..] } else { b"%20" });
    let label = if is_slip { "Remove the space" } else { "Write it as %20" };
    Draft {
        problem: say!(
            "{} has a space, but a URL has `%20` there, so most crawlers find no match.",
            code(rule.value)
        ),
        affects: file.readers_phrase(rule.line),
        advice: say!("Write {}.", code(rule.with_value(&meant))),
        fix: Some(Fix::repair(label, [replace(rule.span.range(), meant)])),
    }
}
