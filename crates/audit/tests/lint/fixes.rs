//! What `--fix` may and may not do.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use robots_audit::lint::{fix_safely, verify_fixes};
use robots_matcher::{Crawler, RobotsTxt};

use crate::harness::Texts;

fn fixed(text: &str) -> String {
    String::from_utf8(fix_safely(text.as_bytes()).bytes).unwrap()
}

#[test]
fn tidying_is_applied_and_comments_are_kept() {
    assert_eq!(
        fixed(
            "Our rules\r\nUser-agent: *\nDisallow: /a/\rDisallow: /a/ # again\nDisallow: /a/b\nDisallow: /c/"
        ),
        "Our rules\r\nUser-agent: *\nDisallow: /a/\r# again\nDisallow: /c/"
    );
}

#[test]
fn what_an_author_meant_to_block_is_never_deleted_or_repaired_unasked() {
    for rules in [
        "Disallow: cart\nDisallow: cart\n",
        "Disallow: /a/\nDisallow: /a/[0-9]+\nDisallow: https://example.com/b\n",
        "Dissallow: /a/\n",
        "Disallow: /\nDisallow: /cart/\n",
        "Disallow: /a/#x\nDisallow: /a/b\n",
        "Noindex: /a\n/cart/\n",
    ] {
        let text = format!("User-agent: *\n{rules}");
        assert_eq!(fixed(&text), text);
    }
}

#[test]
fn a_deletion_that_would_join_two_groups_is_refused_and_the_rest_applied() {
    let groups = "User-agent: Googlebot\nDisallow: /a/\nUser-agent: Googlebot\nDisallow: /a/b\nUser-agent: GPTBot\nDisallow: /c/\n";
    let text = format!("{groups}Disallow: /c/\n");
    assert_eq!(Texts::robots(&text).listing(), "4 note redundant-rule; 7 note duplicate-rule");
    assert_eq!(fixed(&text), groups);
}

#[test]
fn a_deletion_that_would_move_the_size_limit_is_refused() {
    let padding = format!("#{}\n", "x".repeat(511_950));
    let text = format!(
        "User-agent: *\nDisallow: /a/\nDisallow: /a/\n{padding}Disallow: /b/\nDisallow: /c/\n"
    );
    assert_eq!(fix_safely(text.as_bytes()).total(), 0);
}

const LINES: [&str; 24] = [
    "User-agent: *",
    "User-agent: *",
    "User-agent: Slurp",
    "User-agent: Googlebot",
    "User-agent: Yandex",
    "User-agent: a, b",
    "Disallow: /",
    "Disallow:",
    "Disallow: /a/",
    "Disallow: /a/",
    "Disallow: /a/b",
    "Disallow: /*b$",
    "Disallow: a",
    "Disalow: /a/",
    "Allow: /",
    "Allow: /a/b",
    "Allow: /a/index.html",
    "Crawl-delay: 5",
    "",
    "A title",
    "\u{A0}",
    "Disallow: /a/\0b",
    "Allow /a\0 b c",
    "Disallow: /a/ # why",
];

const LINE_ENDS: [&str; 4] = ["\n", "\n", "\r\n", "\r"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn safe_fixes_settle_and_change_no_verdict(
        lines in prop::collection::vec((select(&LINES[..]), select(&LINE_ENDS[..])), 0..12),
    ) {
        let text: String = lines.iter().flat_map(|(line, end)| [*line, *end]).collect();
        prop_assert_eq!(verify_fixes(text.as_bytes()).err(), None);
        let after = fix_safely(text.as_bytes()).bytes;
        let (old, new) = (RobotsTxt::parse(text.as_bytes()), RobotsTxt::parse(&after));
        for crawler in ["Slurp", "Googlebot", "YandexBot", "bingbot", "a", "b"].map(Crawler::named)
        {
            let (old, new) = (old.readings(&crawler), new.readings(&crawler));
            for path in ["/", "/a", "/a/", "/a/b", "/a/bc", "/b", "/a/index.html"] {
                let outcome =
                    |it: robots_matcher::Judgement| (it.decision.is_allowed(), it.is_assumed());
                prop_assert_eq!(outcome(old.check(path)), outcome(new.check(path)));
            }
        }
    }
}
