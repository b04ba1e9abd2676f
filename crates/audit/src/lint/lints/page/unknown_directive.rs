use robots_matcher::Directive;
use robots_page::PageRule;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "unknown-directive",
    severity: Error,
    title: "Unknown word in a robots tag",
    what: "A robots tag or header has a word that no crawler in our table knows. It is an error when the word is close to a real one.",
    why: "Crawlers skip it. A misspelt `noindex` leaves the page in search.",
    before: Example::html("<meta name=\"robots\" content=\"no-index, nofollow\">\n"),
    after: Example::html("<meta name=\"robots\" content=\"noindex, nofollow\">\n"),
    check: Check::Page(check),
};

fn check(view: &PageView, out: &mut Collector) {
    for rule in view.rules().filter(|rule| rule.directive.is_none()) {
        let mut spot = spot_of(rule);
        let meant = meant(view, rule);
        spot.span.end = meant.map_or(spot.span.end, |(_, end)| end);
        out.report_as(if meant.is_some() { Error } else { Note }, spot.clone(), || Draft {
            problem: say!(
                "{} is not a word that crawlers know, so they skip it.",
                code(&rule.text)
            ),
            affects: view.addressees(rule),
            advice: match meant {
                Some((name, _)) => say!("Write {}.", code(name)),
                None => say!("Remove it, unless a crawler that we do not know asks for it."),
            },
            fix: (meant.filter(|_| view.is_verbatim(rule))).map(|(name, _)| {
                Fix::repair("Correct the word", [replace(spot.span, name)]).within(spot.document)
            }),
        });
    }
}

/// The directive, and where the text that stands for it ends. `no index` reads as two words.
fn meant(view: &PageView, rule: &PageRule) -> Option<(&'static str, usize)> {
    let source = &view.subject.text(spot_of(rule).document)[rule.span.start..];
    let length = match after(source, "no ") {
        Some(rest) => 3 + rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count(),
        None => rule.text.find([':', '=']).unwrap_or(rule.text.len()),
    };
    let word = if view.is_verbatim(rule) { source.get(..length)? } else { rule.text.as_bytes() };
    let (_, name) = nearest(word, Directive::NAMES)?;
    let end = if view.is_verbatim(rule) { rule.span.start + length } else { rule.span.end };
    // `dofollow` is a slip away from `nofollow`, and means the opposite.
    (after(word, "do").is_none() && word != name.as_bytes()).then_some((name, end))
}
