//! What an author writes in and on the element.

use robots_workspace::embed::{Authored, follow_author};
use robots_workspace::*;

fn authored(attributes: &[(&str, &str)], block: &str, is_fenced: bool) -> State {
    let attributes = attributes.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Authored { attributes, block: block.into(), is_fenced }.state().unwrap()
}

fn question(robots: &[u8]) -> State {
    State { robots: robots.into(), crawler: "Slurp".into(), url: "/a".into(), ..State::default() }
}

#[test]
fn a_block_loses_the_indentation_of_the_page_around_it() {
    let state = authored(&[], "\n    User-agent: *\r\n\n      Disallow: /a\n  ", false);
    assert_eq!(&state.robots[..], b"User-agent: *\n\n  Disallow: /a");
    assert_eq!((&*state.crawler, &*state.url), ("Googlebot", "/"));
}

#[test]
fn only_a_fence_takes_settings_from_its_opening_comments() {
    let block =
        "# Crawler: Slurp\n#url: https://example.com/a\n# readonly\n# Note: kept\n# url: /b\n";
    let state = authored(&[], block, true);
    assert_eq!((&*state.crawler, &*state.url), ("Slurp", "https://example.com/a"));
    assert!(state.embed.readonly);
    assert_eq!(&state.robots[..], b"# Note: kept\n# url: /b");
    assert_eq!(&authored(&[], block, false).robots[..], block.trim_end().as_bytes());
}

#[test]
fn attributes_override_a_state_and_a_state_replaces_the_block() {
    let fragment = question(b"Allow: /").to_fragment().unwrap();
    let state = authored(&[("url", "/b"), ("state", &fragment), ("theme", "Dark")], "other", false);
    assert_eq!(&state.robots[..], b"Allow: /");
    assert_eq!((&*state.crawler, &*state.url, state.embed.theme), ("Slurp", "/b", Theme::Dark));
}

#[test]
fn an_authors_change_spares_the_readers_other_edits() {
    let old = question(b"old");
    let mut current = State { url: "/mine".into(), ..question(b"edited") };
    follow_author(&mut current, &old, &State { crawler: "bingbot".into(), ..old.clone() });
    let expected = State { url: "/mine".into(), crawler: "bingbot".into(), ..question(b"edited") };
    assert_eq!(current, expected);
}
