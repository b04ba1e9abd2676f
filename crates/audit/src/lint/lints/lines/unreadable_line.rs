use robots_matcher::Content;
use robots_report::{SurpriseKind, surprises};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "unreadable-line",
    severity: Warning,
    title: "Line that is neither a field nor a comment",
    what: "A line is not of the form `Name: value` and does not start with `#`.",
    why: "Crawlers skip it. That is harmless for a title or a remark, but a path on a line of its own blocks nothing.",
    before: Example::robots("Rules for our shop\nUser-agent: *\nDisallow: /cart/\n"),
    after: Example::robots("# Rules for our shop\nUser-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for surprise in surprises(file.robots).filter(|it| it.kind == SurpriseKind::Unreadable) {
        out.report(at(surprise.line, surprise.span), || Draft {
            problem: say!(
                "{} looks like a rule, but crawlers cannot read it.",
                code(file.text(surprise.span))
            ),
            affects: say!("every crawler"),
            advice: say!(
                "Use the form `Disallow: /path`, or start the line with `#` if it is a remark."
            ),
            fix: None,
        });
    }
    for line in file.robots.other_lines() {
        let span = match line.content {
            Content::Unreadable(span) => span,
            Content::Field(field) if field.key == Key::Unknown => {
                Span { start: field.key_span.start, end: field.value.end }
            }
            _ => continue,
        };
        let text = file.text(span);
        out.report(at(line.number, span), || {
            let prefix = |label, text| {
                Some(Fix::repair(label, [replace(span.start as usize..span.start as usize, text)]))
            };
            let (advice, fix) = match text {
                [b'/', next, ..] if next.is_ascii_alphanumeric() => (
                    "If it is a path to block, start the line with `Disallow:`.",
                    prefix("Make it a Disallow", "Disallow: "),
                ),
                _ if after(text, "http").is_some() && contains(text, "sitemap") => (
                    "If it is a sitemap, start the line with `Sitemap:`.",
                    prefix("Make it a Sitemap", "Sitemap: "),
                ),
                // Hiding what may be a broken rule in a comment would hide the mistake too.
                _ if may_be_a_rule(text) => {
                    ("Write a field as `Name: value`, or start a comment with `#`.", None)
                }
                // Only its author knows that it is a remark, and not `else` or `fi`.
                _ => ("If it is a remark, start it with `#`.", prefix("Make it a comment", "# ")),
            };
            Draft {
                problem: say!("{} is neither a field nor a comment, so it is skipped.", code(text)),
                affects: say!("every crawler"),
                advice: say!(advice),
                fix,
            }
        });
    }
}

fn may_be_a_rule(text: &[u8]) -> bool {
    let remark = text.strip_prefix(b"//").unwrap_or(text);
    remark.iter().any(|byte| b"/*".contains(byte))
        || ["allow", "agent", "delay"].iter().any(|word| contains(text, word))
}
