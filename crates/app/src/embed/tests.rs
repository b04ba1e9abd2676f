//! Snippets, as a browser parses them.

use gloo::utils::document;
use robots_workspace::{
    Exercise, Link, State, View,
    embed::{Authored, Snippets, embeddable},
    share::Choices,
};
use wasm_bindgen_test::wasm_bindgen_test as test;

const SITE: &str = "https://example.com/playground/";

fn snippets(state: &State) -> Snippets {
    Snippets::new(&embeddable(state, Choices::AS_WRITTEN), SITE).unwrap()
}

fn question(robots: &[u8]) -> State {
    State { robots: robots.into(), crawler: "Slurp".into(), url: "/a".into(), ..State::default() }
}

/// What a widget starts from once the browser has parsed the element snippet.
fn after_pasting(state: &State) -> State {
    let page = document().create_element("div").unwrap();
    page.set_inner_html(&snippets(state).element);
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
    let snippet = snippets(&question(b"User-agent: *\n\nDisallow: /a\n")).element;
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
    let iframe = snippets(&state).iframe;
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
    assert_eq!(pasted.task(), state.task());
}
