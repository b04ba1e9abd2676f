//! What the build at 39462f6 stored. That build made the fixture, which never changes.

use robots_workspace::*;
use serde_json::Value;

use crate::browser::Browser;

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/format-1.json")).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn upgraded() -> Browser {
    let (fixture, mut browser) = (fixture(), Browser::default());
    let drafts = fixture["drafts"].as_array().unwrap().iter().flat_map(|draft| {
        let record = Record::from_json(&draft["record"].to_string()).unwrap();
        upgrade::draft(&record, text(&draft["contents"]).as_bytes())
    });
    let slots = fixture["localStorage"].as_object().unwrap().values();
    let attempts = slots.filter_map(|slot| upgrade::attempt(text(slot), 1));
    browser.store = drafts.chain(attempts).map(|it| (it.0.id.clone(), it)).collect();
    browser
}

#[test]
fn every_text_of_every_draft_and_attempt_is_in_some_draft() {
    let mut browser = upgraded();
    let window = browser.open_tab("");
    let mut states = Vec::new();
    for draft in browser.drafts(window) {
        browser.go(window, Destination::Document(draft.record.id));
        states.push(browser.tab(window).state().clone());
    }
    for old in
        fixture()["drafts"].as_array().unwrap().iter().filter(|it| it["record"]["edited"] == true)
    {
        let mut old = State::from_saved(text(&old["contents"]).as_bytes()).unwrap();
        old.url = old.url.replace("bob:hunter2@", "").into();
        for field in Field::ALL.into_iter().filter(|field| !field.get(&old).is_empty()) {
            assert!(states.iter().any(|state| field.get(state) == field.get(&old)), "{field:?}");
        }
        assert!(states.iter().any(|state| state.list == old.list));
    }
    for attempt in ["/my-lesson-attempt", "/my-exercise-attempt"] {
        assert!(states.iter().any(|state| state.robots.ends_with(attempt.as_bytes())), "{attempt}");
    }
}

#[test]
fn a_password_that_format_1_stored_is_taken_out() {
    for (record, contents) in upgraded().store.values() {
        assert!(!(record.to_json() + str::from_utf8(contents).unwrap()).contains("hunter2"));
    }
}

#[test]
fn an_exercises_link_and_a_lessons_lead_to_the_attempts_at_them() {
    let mut browser = upgraded();
    let exercise = browser.open_tab(text(&fixture()["links"]["exercise"]));
    assert!(browser.robots(exercise).ends_with("/my-exercise-attempt"));
    assert_eq!(Field::Title.text(browser.tab(exercise).state()), "Close the attic");
    let lesson = browser.open_tab("lesson=named-groups");
    assert!(browser.robots(lesson).ends_with("/my-lesson-attempt"));
}

#[test]
fn a_tab_that_is_reloaded_into_this_build_shows_what_it_showed() {
    let mut browser = upgraded();
    let file = browser.open_tab_that_remembers("4094670195-1418667088", "");
    assert_eq!(&*browser.tab(file).state().url, "https://shop.example/cart");
    let remembered = fixture()["sessionStorage"]["robots-playground"].clone();
    let learner = browser.open_tab_that_remembers(text(&remembered), "view=learn");
    assert!(browser.robots(learner).ends_with("/my-exercise-attempt"));
}

#[test]
fn links_open_with_all_that_they_hold() {
    for view in ["check", "list", "compare"] {
        let fixture = fixture();
        let link = text(&fixture["links"][view]);
        let Ok(Link::State(held)) = Link::parse(link) else { panic!("{view} does not open") };
        assert_eq!(&*held.robots, b"# caf\xE9\r\nUser-agent: *\r\nDisallow: /cart\r\n");
        let mut browser = Browser::default();
        let window = browser.open_tab(link);
        assert_eq!(**browser.tab(window).state(), *held);
    }
}
