//! Whom a change is reported for.

use robots_matcher::{Crawler, Obeys, Reading};

use crate::{diff, paths};

#[test]
fn crawlers_with_the_same_change_are_folded() {
    let comparison = diff(
        "User-agent: Slurp|Disallow:",
        "User-agent: Slurp|Disallow:|User-agent: *|Disallow: /a",
        &[],
    );
    let sentence =
        "`/a` becomes blocked for every crawler that obeys `User-agent: *`, except Slurp.";
    assert_eq!(
        comparison.preview(9).iter().map(|it| it.to_string()).collect::<Vec<_>>(),
        [sentence]
    );
    assert!(comparison.changes[0].audience.crawlers.contains(&"*".to_owned()));
}

#[test]
fn a_name_that_only_a_file_has_is_compared() {
    let comparison = diff("", "User-agent: Web Copier|User-agent: Foo/1.0|Disallow: /", &[]);
    assert_eq!(comparison.changes[0].audience.crawlers, ["Web Copier", "Foo"]);
}

#[test]
fn a_new_group_frees_its_crawler_from_the_star_rules() {
    let old = "User-agent: *|Disallow: /a|";
    let comparison = diff(old, &format!("{old}User-agent: GPTBot|Disallow: /b"), &[]);
    assert_eq!(paths(&comparison), ["-/b", "+/a"]);
    assert_eq!(comparison.changes[1].audience.crawlers, ["GPTBot"]);
}

#[test]
fn nothing_changes_for_a_crawler_that_ignores_the_file() {
    let deaf = Crawler::known().find(|crawler| crawler.obeys() == Obeys::No).unwrap();
    assert!(
        diff("", &format!("User-agent: {}|Disallow: /", deaf.token()), &[deaf.token()])
            .is_harmless()
    );
}

#[test]
fn a_change_under_another_reading_is_possible_and_not_harmless() {
    let comparison = diff(
        "User-agent: *|Allow: /a/b|Disallow: /a",
        "User-agent: *|Disallow: /a|Allow: /a/b",
        &["GPTBot"],
    );
    assert!(comparison.is_same() && !comparison.is_harmless());
    assert_eq!(comparison.possible_changes[0].readings, [Reading::FirstMatch]);
}

#[test]
fn a_disputed_change_is_marked_assumed() {
    let old = "User-agent: *|Allow: /|";
    let change = &diff(old, &format!("{old}Disallow: /a"), &["Googlebot", "GPTBot"]).changes[0];
    let marks: Vec<_> = change.audience.each_marked(&change.assumed_for).collect();
    assert_eq!(marks, [("Googlebot", false), ("GPTBot", true)]);
}
