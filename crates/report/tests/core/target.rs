use robots_report::secrets::Secret;
use robots_report::{MAX_URL_BYTES, Target, UrlError};

#[test]
fn typed_text_becomes_an_origin_and_a_path() {
    for (typed, origin, path) in [
        ("https://example.com/a?b#c", Some("https://example.com"), "/a?b"),
        (" HTTP://Example.com:80 ", Some("http://example.com"), "/"),
        ("//cdn.example/a", Some("https://cdn.example"), "/a"),
        ("bücher.example/ä", Some("https://xn--bcher-kva.example"), "/%C3%A4"),
        ("localhost", Some("https://localhost"), "/"),
        ("[::1]:8080/a", Some("https://[::1]:8080"), "/a"),
        ("example.com", None, "/example.com"),
        ("shop/lamps", None, "/shop/lamps"),
        (".well-known/x", None, "/.well-known/x"),
        ("Talk:Cats", None, "/Talk:Cats"),
        ("?page=2", None, "/?page=2"),
        ("/a/./b/../c d%2f%zz?", None, "/a/c%20d%2F%zz?"),
        ("/go?to=https://example.com/", None, "/go?to=https://example.com/"),
    ] {
        let target = Target::parse(typed).unwrap();
        assert_eq!((target.typed(), target.origin(), target.path()), (typed, origin, path));
    }
}

#[test]
fn unusable_text_is_refused_with_its_cause() {
    let error = |typed: &str| Target::parse(typed).unwrap_err();
    assert_eq!(error("  "), UrlError::Empty);
    assert_eq!(error("/a\n/b"), UrlError::SeveralLines);
    assert_eq!(error("Cookie: id=1"), UrlError::Secret(Secret::Cookie));
    assert_eq!(error("mailto:me@example.com"), UrlError::Scheme("mailto".into()));
    assert_eq!(error("htps://example.com/"), UrlError::Scheme("htps".into()));
    assert_eq!(error("https//example.com/"), UrlError::MissingColon);
    assert_eq!(error("https://").to_string(), "This is not a usable URL: empty host.");
    assert_eq!(error(&"/".repeat(MAX_URL_BYTES + 1)), UrlError::TooLong);
}

#[test]
fn only_a_surprising_reading_gets_a_note() {
    let note = |typed| Target::parse(typed).unwrap().note().unwrap_or_default().to_string();
    assert!(note("example.com").contains("was read as a path"));
    assert!(note("/crème").contains("`/cr%C3%A8me`"));
    assert_eq!(note("https://example.com") + &note("example.com/a") + &note("/a"), "");
}

#[test]
fn a_password_is_dropped_in_every_spelling_and_the_path_is_kept() {
    for typed in [
        "https://bob:SECRET@example.com/a",
        " https://bob:my SECRET@x@example.com/a",
        "https://SECRET@example.com/a",
        "https://bob:SECRET#1/2@example.com/a",
        "https:\\\\bob:SECRET@example.com/a",
        "//bob:SECRET@example.com/a",
        "bob:SECRET@example.com/a",
    ] {
        let target = Target::parse(typed).unwrap();
        assert_eq!(
            (target.origin(), target.path()),
            (Some("https://example.com"), "/a"),
            "{typed}"
        );
        assert!(!format!("{target:?}").contains("SECRET"), "{typed}");
    }
}

#[test]
fn the_shareable_form_is_what_a_crawler_would_send_spelt_as_it_was_typed() {
    for (typed, shareable) in [
        ("https://example.com/é?b#access_token=1", "https://example.com/é?b"),
        ("example.com/@bob", "example.com/@bob"),
        ("/private/../a", "/a"),
        ("#only", "/"),
    ] {
        assert_eq!(Target::parse(typed).unwrap().shareable(), shareable);
    }
}
