use gloo::utils::document;
use robots_state::{Exercise, Link, State, Theme, View};
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Authored, follow_author, snippet::Snippets};

const SITE: &str = "https://example.com/playground/";

fn authored(attributes: &[(&str, &str)], block: &str, is_fenced: bool) -> State {
    let attributes = attributes.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Authored { attributes, block: block.into(), is_fenced }.state().unwrap()
}

fn question(robots: &[u8]) -> State {
    State { robots: robots.into(), crawler: "Slurp".into(), url: "/a".into(), ..State::default() }
}

/// What a widget starts from once the browser has parsed the element snippet.
fn after_pasting(state: &State) -> State {
    let page = document().create_element("div").unwrap();
    page.set_inner_html(&Snippets::new(state, SITE).unwrap().element);
    assert_eq!(page.query_selector_all("script, img").unwrap().length(), 1);
    let element = page.last_element_child().unwrap();
    let names = element.get_attribute_names().into_iter().filter_map(|name| name.as_string());
    let attributes = names.map(|name| (name.clone(), element.get_attribute(&name).unwrap()));
    let block = element.query_selector("pre").unwrap().and_then(|pre| pre.text_content());
    Authored {
        attributes: attributes.collect(),
        block: block.unwrap_or_default(),
        is_fenced: false,
    }
    .state()
    .unwrap()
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

#[test]
fn a_snippet_carries_any_file_exactly() {
    let files: [&[u8]; 7] = [
        b"User-agent: *\n\n \nDisallow: /a?b&amp;c={d}",
        b"</pre></robots-playground><img src=x><script>",
        b"User-agent: *\r\nDisallow: /a\r\n",
        b"Disallow: /caf\xE9",
        b"\xEF\xBB\xBFUser-agent: *",
        b"\n\nUser-agent: *",
        b"  User-agent: *\n  Disallow: /",
    ];
    for file in files {
        let state = State { url: "/\"><img src=x>".into(), ..question(file) };
        assert_eq!(after_pasting(&state), state);
    }
}

#[test]
fn an_ordinary_snippet_is_readable_and_survives_markdown() {
    let snippet =
        Snippets::new(&question(b"User-agent: *\n\nDisallow: /a\n"), SITE).unwrap().element;
    assert!(snippet.contains("crawler=\"Slurp\" url=\"/a\">\n<pre>User-agent: *&#10;\nDisallow"));
    assert!(!snippet.contains("\n\n"));
}

#[test]
fn a_snippet_holds_no_secret_and_no_other_view() {
    let mut state = question(b"");
    state.view = View::List;
    state.list.urls = "/secret".into();
    state.html = "<meta name=robots content=noindex><input value=secret>".into();
    state.headers = "Set-Cookie: secret\nX-Robots-Tag: nofollow".into();
    let iframe = Snippets::new(&state, SITE).unwrap().iframe;
    let Ok(Link::State(framed)) = Link::parse(iframe.split(['#', '"']).nth(2).unwrap()) else {
        panic!("no state in {iframe}");
    };
    for embedded in [*framed, after_pasting(&state)] {
        let saved = String::from_utf8(embedded.to_saved()).unwrap();
        assert!(
            saved.contains("noindex") && saved.contains("nofollow") && !saved.contains("secret")
        );
    }
}

#[test]
fn an_exercise_travels_whole() {
    let mut state = State { view: View::Learn, ..question(b"User-agent: *") };
    state.learn.exercise = Some(Exercise { task: "Block <b>it</b>".into(), ..Exercise::default() });
    let pasted = after_pasting(&state);
    assert_eq!((pasted.robots, pasted.learn), (state.robots, state.learn));
}
