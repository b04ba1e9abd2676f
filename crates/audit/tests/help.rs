//! Completion and hover help.

use robots_audit::help::{complete, hover};

/// `^` marks the caret. Gives the line after taking the first suggestion.
fn completed(marked: &str) -> Option<String> {
    let (column, mut line) = (marked.find('^').unwrap(), marked.replace('^', ""));
    let found = complete(line.as_bytes(), column)?;
    line.replace_range(column - found.before..column + found.after, &found.suggestions[0].insert);
    Some(line)
}

fn told(line: &str) -> String {
    hover(line.as_bytes(), 0).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn fields_and_crawlers_are_completed() {
    for (marked, expected) in [
        ("  dis^", "  Disallow: "),
        ("^", "User-agent: "),
        ("Al^ow: /a", "Allow: /a"),
        ("User-agent:^", "User-agent: *"),
        ("user-agent: goo^ # search", "user-agent: Googlebot # search"),
        ("User-agent: yahoo^", "User-agent: Yahoo!-AdCrawler"),
        ("User-agent: openai^", "User-agent: GPTBot"),
    ] {
        assert_eq!(completed(marked).as_deref(), Some(expected));
    }
}

#[test]
fn paths_comments_and_unknown_names_are_left_alone() {
    for marked in ["Disallow: /goo^", "# dis^", "User-agent: * # goo^", "User-agent: zzz^", "é^"] {
        assert_eq!(completed(marked), None, "{marked}");
    }
}

#[test]
fn a_rule_is_put_in_words_with_a_path_that_matches_and_one_that_does_not() {
    for (line, expected) in [
        (
            "Disallow: /shop",
            "Blocks every path that starts with `/shop`. Matches `/shop-more`. Does not match `/other/shop`.",
        ),
        (
            "Allow: /shop/",
            "Allows every path that starts with `/shop/`. Matches `/shop/page`. Does not match `/shop`.",
        ),
        (
            "Disallow: /*.pdf$",
            "Blocks every path that ends with `.pdf`. Matches `/page.pdf`. Does not match `/page.pdf?a=1`.",
        ),
        (
            "Disallow: /*?sort=",
            "Blocks every path that has `?sort=` anywhere. Matches `/page?sort=1`. Does not match `/page?a=1&sort=`.",
        ),
        (
            "Disallow: /a/*/b",
            "Blocks every path that starts with `/a/`, then has `/b` somewhere later. Matches `/a/page/b-more`. Does not match `/other/a/page/b`.",
        ),
        (
            "Allow: /$",
            "Allows only the home page, `/`, with no query. Matches `/`. Does not match `/?a=1`.",
        ),
        (
            "Disallow: /é/",
            "Blocks every path that starts with `/é/`. Matches `/%C3%A9/page`. Does not match `/%C3%A9`.",
        ),
        ("Disallow: /", "Blocks every path on the site. Matches `/page`."),
        ("Disallow: cart", "Blocks nothing: every path starts with `/`, and this rule does not."),
    ] {
        assert_eq!(told(line), expected);
    }
}

#[test]
fn other_lines_say_what_they_are_for() {
    assert!(told("Disallow:").starts_with("With no path, `Disallow` blocks nothing."));
    assert!(told("User-agent: Yahoo! Slurp").starts_with("Slurp (Yahoo): Crawls for Yahoo Search"));
    assert!(told("User-agent: *").contains("Yahoo!-AdCrawler"));
    assert!(told("Crawl-delay: 10").ends_with("up to 8,640 requests a day."));
    assert!(hover(b"Disallow: /a # a comment", 18).is_empty());
}
