//! Links as users hand them on: whole, cut short, written by hand or made long ago.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use proptest::{prelude::*, test_runner::RngSeed};
use robots_workspace::*;

/// Links of this version are out in the world, so this text never changes.
const GOLDEN_V1: &str = "\
    v1.eJw9kdtKA0EMhl-l5NrSqqXgIl6oUKUgoqW1ihfZ3Tgdm90sM7O2WvbdTdbD3Z_J4f-SOcCHpx1kUEjVYCA4g\
    iC5pAjZAXKMNJ1ocvl0x4U_3jyfLNvyWtzcjecPM_5ar_YxPy2mt1dn7-tV3kB3BEXAHVPQrkduQ6MDS49MRdIXJ\
    -LYPNrAGo5Q5SZVps-bCwsISwpqDvvhD8cwocsGtdTWFhOm1rKT8UTDP-ZfVPZalIEmaN-oISYvtVUjs-wGPc5gZ\
    IzsY7IuxbD8KId_bo1fYHa_uJQEr1ZKGGqrZYpRVMGbDzENXZC26a0oFD72EMknNoKFvieMW5VzlU6wt5nZgr62Q\
    9zYMsKtEdqloFMrqnIq-zkbqmxOiWFrH6JHkZo_IUuhpa77Bkm9jKA";

pub fn every_field() -> State {
    let exercise = Exercise {
        title: "T".into(),
        task: "K".into(),
        goals: "G".into(),
        hint: "H".into(),
        solution: "S".into(),
        ..Exercise::default()
    };
    State {
        view: View::Compare,
        robots: b"User-agent: *\r\nDisallow: /caf\xE9"[..].into(),
        crawler: "Slurp".into(),
        dialect: "google".into(),
        url: "/a".into(),
        html: "<p>".into(),
        headers: "x-robots-tag: none".into(),
        status: "404".into(),
        compare: Compare { baseline: Some("".into()), expectations: "allow Slurp /".into() },
        list: List { urls: "/b".into(), crawlers: vec!["GPTBot".into()] },
        learn: Learn { lesson: "first-group".into(), exercise: Some(exercise), start: None },
        embed: Embed { theme: Theme::Dark, readonly: true, edited: false },
    }
}

fn opened(fragment: &str) -> State {
    match Link::parse(fragment) {
        Ok(Link::State(state)) => *state,
        other => panic!("{fragment} gave {other:?}"),
    }
}

fn fragment_of(json: &[u8]) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(json, 1);
    format!("v1.{}", BASE64_URL_SAFE_NO_PAD.encode(deflated))
}

#[test]
fn the_golden_link_of_version_1_opens() {
    assert_eq!(opened(GOLDEN_V1), every_field());
}

#[test]
fn every_field_survives_a_link_and_a_file() {
    assert_eq!(opened(&every_field().to_fragment().unwrap()), every_field());
    assert_eq!(State::from_saved(&every_field().to_saved()), Ok(every_field()));
}

#[test]
fn a_field_from_a_later_build_is_skipped() {
    assert_eq!(&*opened(&fragment_of(br#"{"later":[1],"url":"/a"}"#)).url, "/a");
}

#[test]
fn a_link_cut_short_anywhere_is_an_error() {
    for length in 1..GOLDEN_V1.len() {
        assert_eq!(Link::parse(&GOLDEN_V1[..length]), Err(LinkError::Damaged), "at {length}");
    }
}

#[test]
fn a_later_version_is_named_as_the_cause() {
    assert_eq!(Link::parse("#v2.abc"), Err(LinkError::Newer));
}

#[test]
fn a_link_that_inflates_past_the_limit_is_refused() {
    let fragment = fragment_of(&vec![b' '; MAX_LINK_BYTES + 1]);
    assert_eq!(Link::parse(&fragment), Err(LinkError::TooLarge));
}

#[test]
fn the_plain_form_keeps_bytes() {
    let state = opened("#robots=Disallow:%20/c++%E9%0D%0A&url=/a?b=c%26d&crawler=Slurp&utm=x");
    assert_eq!(&*state.robots, b"Disallow: /c++\xE9\r\n");
    assert_eq!((&*state.url, &*state.crawler), ("/a?b=c&d", "Slurp"));
}

#[test]
fn the_plain_form_reads_what_url_search_params_writes() {
    assert_eq!(&*opened("robots=Disallow%3A+%2Fc%2B%2B").robots, b"Disallow: /c++");
}

#[test]
fn the_plain_form_asks_about_googlebot_and_the_home_page_unless_told() {
    let state = opened("robots=");
    assert_eq!((&*state.crawler, &*state.url), ("Googlebot", "/"));
}

#[test]
fn a_place_holds_no_input() {
    let place = |view, lesson: &str| Ok(Link::Place { view, lesson: lesson.into() });
    assert_eq!(Link::parse(""), place(View::Check, ""));
    assert_eq!(Link::parse(&every_field().place()), place(View::Compare, ""));
    let lesson = State { view: View::Learn, ..every_field() };
    assert_eq!(Link::parse(&lesson.place()), place(View::Learn, "first-group"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_file_survives_a_link(robots: Vec<u8>, url: String) {
        let state = State { robots: robots.into(), url: url.into(), ..State::default() };
        prop_assert_eq!(&opened(&state.to_fragment().unwrap()), &state);
        prop_assert_eq!(opened(&state.to_plain_fragment().unwrap()), state);
    }
}
