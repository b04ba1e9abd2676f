//! The user's own documents, through examples, links, files, tabs and the browser's history.

use robots_workspace::*;

use crate::browser::{Browser, WELCOME, exercise, file};

fn with_own_file() -> (Browser, usize) {
    let mut browser = Browser::default();
    let window = browser.open_tab("");
    browser.write(window, Field::Robots, "# mine");
    (browser, window)
}

fn names(browser: &mut Browser, window: usize) -> Vec<String> {
    browser.drafts(window).into_iter().map(|draft| draft.name).collect()
}

fn lesson(slug: &str) -> Destination {
    Destination::Attempt(State::of_lesson(slug).into())
}

#[test]
fn choosing_a_crawler_makes_no_draft_and_pushes_none_out() {
    let (mut browser, window) = with_own_file();
    for _ in 0..100 {
        browser.open_example(window, "# example");
        browser.write(window, Field::Crawler, "GPTBot");
    }
    browser.reload(window);
    assert_eq!(&*browser.tab(window).state().crawler, "GPTBot");
    assert_eq!(browser.draft_texts(window), ["# mine"]);
    assert!(browser.store.len() < 40, "{} documents are stored", browser.store.len());
}

#[test]
fn a_tab_reloads_to_its_own_draft_however_many_others_were_edited() {
    let (mut browser, first) = with_own_file();
    for number in 0..40 {
        let other = browser.open_tab(&file("# link").to_fragment().unwrap());
        browser.write(other, Field::Robots, &format!("# {number}"));
        browser.close(other);
    }
    browser.reload(first);
    assert_eq!(browser.robots(first), "# mine");
    assert_eq!(browser.drafts(first).len(), 41);
}

#[test]
fn a_scratch_document_expires_but_not_while_a_tab_shows_it() {
    let mut browser = Browser::default();
    let [kept, closed] = ["# kept", "# closed"].map(|robots| {
        let window = browser.open_tab("");
        browser.open_example(window, robots);
        (window, browser.tab(window).record().unwrap().id.clone())
    });
    browser.close(closed.0);
    browser.now += 365 * 24 * 60 * 60 * 1000;
    browser.open_tab("");
    assert!(!browser.store.contains_key(&closed.1));
    browser.reload(kept.0);
    assert_eq!(browser.robots(kept.0), "# kept");
}

#[test]
fn the_way_back_leads_past_examples_and_then_is_put_away() {
    let (mut browser, window) = with_own_file();
    browser.open_example(window, "# first");
    browser.write(window, Field::Crawler, "GPTBot");
    browser.open_example(window, "# second");
    assert_eq!(browser.tab(window).notice, Some(Notice::Opened(Origin::Example)));
    browser.go(window, Destination::Document(browser.tab(window).way_back().unwrap().id));
    assert_eq!(browser.robots(window), "# mine");
    assert_eq!(browser.tab(window).notice, None);
}

#[test]
fn a_file_opened_over_own_text_starts_a_new_document() {
    let (mut browser, window) = with_own_file();
    let open = |bytes: &str| Action::OpenFile {
        field: Field::Robots,
        bytes: bytes.into(),
        name: "shop.txt".into(),
    };
    browser.act(window, open("# opened"));
    browser.act(window, open("# opened"));
    browser.reload(window);
    assert_eq!(names(&mut browser, window), ["shop.txt", "robots.txt"]);
    assert_eq!(browser.draft_texts(window), ["# opened", "# mine"]);
}

#[test]
fn after_deleting_all_there_is_no_way_back_to_promise() {
    let (mut browser, window) = with_own_file();
    browser.act(window, Action::DeleteAll);
    assert_eq!(browser.robots(window), WELCOME);
    browser.open_example(window, "# example");
    assert_eq!(browser.tab(window).way_back(), None);
    assert!(browser.store.values().all(|(record, _)| !record.is_own));
}

#[test]
fn a_deleted_draft_can_be_restored_whether_or_not_the_tab_had_opened_it() {
    let (mut browser, first) = with_own_file();
    browser.close(first);
    let window = browser.open_tab(&file("# link").to_fragment().unwrap());
    browser.write(window, Field::Robots, "# second");
    browser.act(window, Action::DeleteAll);
    let Some(Notice::Deleted(ids)) = browser.tab(window).notice.clone() else { panic!() };
    browser.act(window, Action::Restore(ids));
    assert_eq!(browser.robots(window), "# second");
    browser.reload(window);
    let mut texts = browser.draft_texts(window);
    texts.sort();
    assert_eq!(texts, ["# mine", "# second"]);
}

#[test]
fn back_and_forward_move_between_documents_and_views() {
    let (mut browser, window) = with_own_file();
    browser.go(window, Destination::View(View::Compare));
    browser.open_link(window, &file("# theirs"));
    browser.write(window, Field::Robots, "# theirs, edited");
    browser.reload(window);
    let shown = |browser: &Browser| (browser.robots(window), browser.tab(window).state().view);
    browser.back(window);
    assert_eq!(shown(&browser), ("# mine".into(), View::Compare));
    browser.back(window);
    assert_eq!(shown(&browser), ("# mine".into(), View::Check));
    browser.forward(window);
    browser.forward(window);
    assert_eq!(shown(&browser), ("# theirs, edited".into(), View::Check));
}

#[test]
fn drafts_are_named_after_their_site_and_no_two_alike() {
    let mut browser = Browser::default();
    let window = browser.open_tab("");
    for robots in ["Sitemap: https://shop.example/s.xml", "# a", "# b"] {
        browser.open_example(window, "");
        browser.write(window, Field::Robots, robots);
    }
    browser.open_link(window, &exercise("Close the attic"));
    browser.write(window, Field::Robots, "# attempt");
    let expected = ["Close the attic", "robots.txt (2)", "robots.txt", "shop.example"];
    assert_eq!(names(&mut browser, window), expected);
}

#[test]
fn a_name_given_in_one_tab_survives_typing_in_another() {
    let (mut browser, first) = with_own_file();
    let second = browser.open_tab("");
    let id = browser.drafts(second)[0].record.id.clone();
    browser.act(second, Action::Rename(id, "Client".into()));
    browser.act(first, Action::Refresh);
    browser.write(first, Field::Robots, "# more");
    assert_eq!(names(&mut browser, second), ["Client"]);
}

#[test]
fn a_second_tab_works_on_a_copy_that_is_a_draft_only_once_edited() {
    let (mut browser, first) = with_own_file();
    let second = browser.open_tab("");
    assert_eq!(browser.robots(second), "# mine");
    assert_eq!(browser.drafts(second).len(), 1);
    browser.write(second, Field::Robots, "# second");
    assert_eq!(browser.tab(second).notice, Some(Notice::Copied));
    browser.write(first, Field::Robots, "# first");
    assert_eq!(browser.draft_texts(first), ["# first", "# second"]);
}

#[test]
fn a_draft_keeps_a_misspelt_header_and_leaves_out_the_cookie() {
    let (mut browser, window) = with_own_file();
    browser.write(window, Field::Headers, "X-Robot-Tag: noindex\nSet-Cookie: id=1\nServer: nginx");
    browser.reload(window);
    assert_eq!(&*browser.tab(window).state().headers, "X-Robot-Tag: noindex\nServer: nginx");
}

#[test]
fn an_attempt_shares_no_text_with_check() {
    let mut browser = Browser::default();
    let window = browser.open_tab(&exercise("One").to_fragment().unwrap());
    browser.write(window, Field::Robots, "# attempt");
    browser.go(window, Destination::View(View::Check));
    browser.write(window, Field::Robots, "# check");
    browser.go(window, Destination::Exercise);
    assert_eq!(browser.robots(window), "# attempt");
    assert_eq!(browser.tab(window).state().task(), exercise("One"));
}

#[test]
fn a_teachers_starting_file_survives_check_and_a_trial() {
    let mut browser = Browser::default();
    let window = browser.open_tab("");
    browser.go(window, Destination::New(exercise("One").into(), Origin::Example));
    browser.write(window, Field::Robots, "# starting file");
    browser.go(window, Destination::View(View::Check));
    browser.write(window, Field::Robots, "# check");
    browser.go(window, Destination::Exercise);
    browser.go(window, Destination::Attempt(browser.tab(window).state().clone()));
    browser.write(window, Field::Robots, "# trial");
    browser.reload(window);
    browser.go(window, Destination::Authoring);
    assert_eq!(browser.robots(window), "# starting file");
    assert_eq!(browser.drafts(window).len(), 3);
}

#[test]
fn each_exercise_and_lesson_keeps_its_own_attempt() {
    let mut browser = Browser::default();
    let tasks = [exercise("One"), exercise("Two"), State::of_lesson("a"), State::of_lesson("b")];
    let links = tasks.map(|task| task.to_link_fragment().unwrap());
    for link in &links {
        let window = browser.open_tab(link);
        browser.write(window, Field::Robots, &format!("# {link}"));
        browser.close(window);
    }
    for link in &links {
        let window = browser.open_tab(link);
        assert_eq!(browser.robots(window), format!("# {link}"));
    }
}

#[test]
fn in_a_lesson_choosing_the_status_is_work() {
    let (mut browser, window) = with_own_file();
    browser.go(window, lesson("forbidden-file"));
    browser.write(window, Field::Status, "404");
    assert!(browser.tab(window).is_own());
}

#[test]
fn refused_work_is_reported_stays_in_reach_and_is_stored_once_it_can_be() {
    let (mut browser, window) = with_own_file();
    browser.refusal = Some(Refusal::Full);
    browser.go(window, lesson("a"));
    assert_eq!(browser.tab(window).refusal(), None);
    browser.write(window, Field::Robots, "# answer");
    browser.open_example(window, "# example");
    assert_eq!(browser.tab(window).refusal(), Some(Refusal::Full));
    assert_eq!(browser.draft_texts(window), ["# answer", "# mine"]);
    browser.refusal = None;
    browser.act(window, Action::Save);
    assert_eq!(browser.tab(window).refusal(), None);
    browser.reload(window);
    assert_eq!(browser.draft_texts(window), ["# answer", "# mine"]);
}

#[test]
fn a_readers_edit_moves_from_a_widget_as_their_own_work() {
    let html = "<meta name=robots content=noindex>\n<meta name=slurp content=none>\n";
    let in_lesson = State { robots: "# edit".into(), ..State::of_lesson("a") };
    let in_exercise = State { robots: "# edit".into(), ..exercise("One").attempt() };
    for state in [State { html: html.into(), ..file("# edit") }, in_lesson, in_exercise] {
        let mut browser = Browser::default();
        let moved = state.for_moving(true);
        let window =
            browser.open_tab(&moved.to_plain_fragment().or(moved.to_link_fragment()).unwrap());
        assert_eq!(**browser.tab(window).state(), state);
        assert!(browser.tab(window).is_own());
    }
}

#[test]
fn a_restart_takes_over_what_storage_lacks() {
    let (mut browser, window) = with_own_file();
    browser.type_text(window, Field::Robots, "# not saved yet");
    let stopped = browser.tab(window);
    let entry = Entry::parse(&stopped.record().unwrap().id);
    let mut restarted = Tab::new("restart", State::default(), None);
    restarted.take_over(Rescue::from_bytes(&stopped.rescue().to_bytes()));
    restarted.reduce(Action::Arrive { entry: Some(entry), fragment: String::new() }, 0);
    assert_eq!(restarted.state(), stopped.state());
}

#[test]
fn a_draft_that_another_tab_deleted_does_not_look_saved_and_can_be_restored() {
    let (mut browser, first) = with_own_file();
    let second = browser.open_tab("");
    browser.act(second, Action::DeleteAll);
    browser.act(first, Action::Refresh);
    assert_eq!(browser.robots(first), WELCOME);
    let Some(Notice::Deleted(ids)) = browser.tab(first).notice.clone() else { panic!() };
    browser.act(first, Action::Restore(ids));
    browser.reload(first);
    assert_eq!(browser.robots(first), "# mine");
}

#[test]
fn going_back_to_a_deleted_draft_offers_to_restore_it() {
    let (mut browser, window) = with_own_file();
    let id = browser.tab(window).record().unwrap().id.clone();
    browser.open_example(window, "# example");
    browser.act(window, Action::Delete(id.clone()));
    browser.back(window);
    assert_eq!(browser.tab(window).notice, Some(Notice::Deleted(vec![id])));
}
