//! Input that is large, hostile or not a robots.txt at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robots_audit::help;
use robots_audit::lint::{Document, Subject, lint, protocol};

use crate::harness::Texts;

fn totals(text: &[u8]) -> Vec<(&'static str, usize, usize)> {
    let findings = lint(&Subject::robots(text), 5);
    findings.folds.iter().map(|fold| (fold.lint.id, fold.findings.len(), fold.total)).collect()
}

fn repeat(times: usize, line: impl Fn(String) -> String) -> String {
    let letters =
        |number: usize| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
    (0..times).map(letters).map(line).collect()
}

#[test]
fn ten_thousand_groups() {
    let text = repeat(10_000, |name| format!("User-agent: x{name}\nDisallow: {name}\n"));
    assert_eq!(totals(text.as_bytes()), [("missing-slash", 5, 10_000)]);
}

#[test]
fn one_group_of_ten_thousand_agents_and_rules() {
    let text = repeat(10_000, |it| format!("User-agent: x{it}\n"))
        + &repeat(10_000, |it| format!("Disallow: /{it}/\n"));
    assert_eq!(totals(text.as_bytes()), []);
}

#[test]
fn rules_of_two_hundred_stars() {
    let text =
        format!("User-agent: *\nDisallow: /{}b\nAllow: /{}c\n", "a*".repeat(200), "*a".repeat(200));
    assert!(totals(text.as_bytes()).iter().all(|(id, ..)| *id == "order-dependent-rules"));
}

#[test]
fn one_very_long_line() {
    let text = format!("User-agent: *\nDisallow: /{}", "a".repeat(1 << 20));
    assert_eq!(totals(text.as_bytes()), [("file-too-large", 1, 1), ("line-too-long", 1, 1)]);
}

#[test]
fn messages_cannot_drive_a_terminal() {
    let findings =
        Texts::robots("User-agent: \x1B[2J\nDisallow: \x1B]0;x\x07\n\x1B[31m: a\n").findings();
    assert_eq!(
        findings.iter().filter(|it| it.message().to_string().contains("<U+001B>")).count(),
        4
    );
    assert!(findings.iter().all(|it| !it.message().to_string().contains(char::is_control)));
}

const PIECES: [&[u8]; 36] = [
    b"User-agent:",
    b"\nUser-agent: *\n",
    b"\nDisallow: ",
    b"\nAllow:",
    b"Disallow",
    b"\nCrawl-delay:",
    b"\nSitemap:",
    b"\n",
    b"\r",
    b" ",
    b"\t",
    b"\x0C",
    b"/",
    b"*",
    b"$",
    b"?",
    b"=",
    b"#",
    b",",
    b":",
    b"a",
    b"1",
    b"\"",
    b"\0",
    b"\xA0",
    b"\xC2\xA0",
    b"\xFF",
    b"Slurp",
    b"http://",
    b".*",
    b"<meta name=robots content='",
    b"'>",
    b"no ",
    b"noindex;",
    b"&amp;",
    b"X-Robots-Tag:",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn nothing_panics_and_every_span_and_fix_is_inside_its_text(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24),
    ) {
        let robots = pieces.concat();
        let page = String::from_utf8_lossy(&robots);
        let subject =
            Subject { robots: &robots, html: &page, headers: &page, ..Subject::default() };
        for finding in lint(&subject, 10).iter() {
            prop_assert!(
                subject.text(finding.spot.document).get(finding.spot.span.clone()).is_some()
            );
        }
        for document in [Document::Robots, Document::Html, Document::Headers] {
            for row in protocol::panel(&subject, document).0.rows {
                prop_assert_eq!(
                    protocol::fix(&subject, document, &row.key).is_some(),
                    !row.fix.is_empty()
                );
            }
        }
        for line in robots.split(|byte| b"\r\n".contains(byte)) {
            help::hover(line, 0);
            help::complete(line, line.len() / 2);
        }
    }
}
