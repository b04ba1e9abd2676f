//! Which examples a change gives.

use robots_audit::compare::Ground;

use crate::{diff, paths};

fn for_google(old: &str, new: &str) -> Vec<String> {
    paths(&diff(&format!("User-agent: *|{old}"), &format!("User-agent: *|{new}"), &["Googlebot"]))
}

#[test]
fn a_rewrite_that_means_the_same_is_proved_harmless() {
    let old = "User-agent: *|Disallow: /a|Disallow: /a/b|Disallow: /c*";
    assert!(
        diff(old, "# Tidied\r\nuser-agent:*\r\nDisallow: /c\r\nDisallow: /a", &[]).is_harmless()
    );
}

#[test]
fn newly_blocked_comes_first_with_readable_examples() {
    let changes = for_google("Disallow: /old/", "Disallow: /*.pdf$|Disallow: /*?sort=");
    assert_eq!(changes, ["-/example.pdf", "-/example?sort=1", "+/old/"]);
}

#[test]
fn each_pair_of_lines_is_a_change_of_its_own() {
    let changes = for_google("Allow: /*.css", "Allow: /*.css|Disallow: /private/");
    assert_eq!(changes, ["-/private/", "-/private/example.css"]);
}

#[test]
fn google_allows_a_folder_with_its_index_page() {
    assert_eq!(
        for_google("Disallow: /|Allow: /a/index.html", "Disallow: /|Allow: /a/*ndex.html")[0],
        "-/a/"
    );
}

#[test]
fn an_example_that_a_path_would_lose_moves_into_the_query() {
    assert_eq!(for_google("", "Disallow: */{x}"), ["-/?q=/{x}"]);
}

#[test]
fn a_change_that_no_url_shows_is_kept_as_a_raw_path() {
    let change = &diff("", "User-agent: *|Disallow: /a b", &["Googlebot"]).changes[0];
    assert_eq!((change.path.as_str(), change.is_raw), ("/a b", true));
    assert_eq!(paths(&diff("", "User-agent: *|Disallow: /a b", &["Slurp"])), ["-/a%20b"]);
}

#[test]
fn an_escape_is_a_change_only_where_it_is_not_decoded() {
    let (old, new) = ("User-agent: *|Disallow: /%7Ea", "User-agent: *|Disallow: /~a");
    assert_eq!(paths(&diff(old, new, &["Googlebot"])), ["-/~a", "+/%7Ea"]);
    assert!(diff(old, new, &["Slurp", "bingbot"]).is_harmless());
}

#[test]
fn robots_txt_itself_changes_only_where_rules_apply_to_it() {
    let new = "User-agent: *|Disallow: /robots.txt$";
    assert_eq!(paths(&diff("", new, &["Googlebot"])), ["-/robots.txt"]);
    assert!(diff("", new, &["Slurp"]).is_harmless());
    assert_eq!(
        paths(&diff("", "User-agent: *|Disallow: /robots.txt", &["Slurp"])),
        ["-/robots.txtexample"]
    );
}

#[test]
fn a_comment_can_push_rules_past_a_size_limit() {
    let old = "User-agent: *|Disallow: /a";
    let new = format!("User-agent: *|{}Disallow: /a", "# padding|".repeat(52_000));
    let comparison = diff(old, &new, &["Googlebot", "YandexBot", "bingbot"]);
    let grounds: Vec<_> =
        comparison.changes.iter().map(|it| (it.audience.spokesman.as_str(), &it.new)).collect();
    assert_eq!(
        grounds,
        [("Googlebot", &Ground::PastSizeLimit), ("YandexBot", &Ground::FileTooLarge)]
    );
}
