//! Random actions over several tabs, after which every text that the user left must be in reach.
//!
//! Typing only ever adds a line, so a text is in reach if some draft starts with it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robots_workspace::*;

use crate::browser::{Browser, exercise, file};

#[derive(Clone, Debug)]
enum Deed {
    Type,
    PickCrawler,
    OpenFile,
    OpenExample,
    OpenLink,
    OpenLesson(u8),
    OpenExercise(u8),
    EditExercise,
    Show(View),
    OpenDraft(usize),
    BackToDraft,
    Back,
    Forward,
    Rename(usize),
    DeleteShown,
    DeleteAndRestore(usize),
    DeleteAllAndRestore,
    Reload,
    Close,
    NewTab,
    Refuse(bool),
    /// Typing pauses, and the tab saves.
    Pause,
    Refresh,
    WaitAMonth,
}

/// A deed, which tab it is done in, and how many of storage's replies come before the next.
type Turn = (Deed, usize, usize);

fn turns() -> impl Strategy<Value = Vec<Turn>> {
    let deed = prop_oneof![
        8 => Just(Deed::Type),
        2 => Just(Deed::PickCrawler),
        2 => Just(Deed::OpenFile),
        2 => Just(Deed::OpenExample),
        2 => Just(Deed::OpenLink),
        2 => (0..2_u8).prop_map(Deed::OpenLesson),
        2 => (0..2_u8).prop_map(Deed::OpenExercise),
        1 => Just(Deed::EditExercise),
        2 => proptest::sample::select(&View::ALL[..]).prop_map(Deed::Show),
        3 => (0..8_usize).prop_map(Deed::OpenDraft),
        1 => Just(Deed::BackToDraft),
        4 => Just(Deed::Back),
        2 => Just(Deed::Forward),
        1 => (0..8_usize).prop_map(Deed::Rename),
        1 => Just(Deed::DeleteShown),
        1 => (0..8_usize).prop_map(Deed::DeleteAndRestore),
        1 => Just(Deed::DeleteAllAndRestore),
        3 => Just(Deed::Reload),
        1 => Just(Deed::Close),
        2 => Just(Deed::NewTab),
        2 => any::<bool>().prop_map(Deed::Refuse),
        3 => Just(Deed::Pause),
        2 => Just(Deed::Refresh),
        1 => Just(Deed::WaitAMonth),
    ];
    proptest::collection::vec((deed, 0..4_usize, 0..6_usize), 1..80)
}

#[derive(Default)]
struct User {
    browser: Browser,
    left: Vec<String>,
    texts_made: usize,
}

impl User {
    fn take_turn(&mut self, (deed, which, replies): Turn) {
        let windows = self.browser.open_windows();
        let window = match windows.is_empty() {
            true => self.browser.open_tab(""),
            false => windows[which % windows.len()],
        };
        self.perform(deed, window);
        if self.browser.open_windows().contains(&window) {
            for _ in 0..replies {
                self.browser.deliver_one(window);
            }
        }
    }

    fn perform(&mut self, deed: Deed, window: usize) {
        self.texts_made += 1;
        let line = format!("\n# {};", self.texts_made);
        let browser = &mut self.browser;
        let library = browser.tab(window).library();
        let listed = |place: usize| library.get(place).map(|draft| draft.record.id.clone());
        let mut go = |destination: Option<Destination>| {
            destination.into_iter().for_each(|to| browser.send(window, Action::Go(to)));
        };
        match deed {
            Deed::OpenExample => go(Some(Destination::New(file(&line).into(), Origin::Example))),
            Deed::OpenLesson(number) => {
                go(Some(Destination::Attempt(State::of_lesson(&format!("l{number}")).into())));
            }
            Deed::Show(View::Learn) => go(Some(Destination::Exercise)),
            Deed::Show(view) => go(Some(Destination::View(view))),
            Deed::OpenDraft(place) => go(listed(place).map(Destination::Document)),
            Deed::EditExercise if browser.tab(window).state().learn.exercise.is_some() => {
                browser.send(window, Action::Go(Destination::Authoring));
            }
            Deed::EditExercise => {}
            Deed::BackToDraft => {
                if let Some(record) = browser.tab(window).way_back() {
                    browser.send(window, Action::Go(Destination::Document(record.id)));
                }
            }
            Deed::Type => {
                let text = browser.robots(window) + &line;
                browser.type_text(window, Field::Robots, &text);
                self.left.push(text);
            }
            Deed::OpenFile => {
                let (field, bytes) = (Field::Robots, line.as_str().into());
                browser.send(window, Action::OpenFile { field, bytes, name: "a.txt".into() });
                self.left.push(line);
            }
            Deed::PickCrawler => browser.type_text(window, Field::Crawler, &line),
            Deed::OpenLink => browser.enter_address(window, &file(&line).to_fragment().unwrap()),
            Deed::OpenExercise(number) => {
                browser
                    .enter_address(window, &exercise(&number.to_string()).to_fragment().unwrap());
            }
            Deed::Back => browser.step(window, -1),
            Deed::Forward => browser.step(window, 1),
            Deed::Rename(place) => {
                if let Some(id) = listed(place) {
                    browser.send(window, Action::Rename(id, line.into()));
                }
            }
            Deed::DeleteShown => self.delete_shown(window),
            Deed::DeleteAndRestore(place) => {
                if let Some(id) = listed(place) {
                    self.regret(window, Action::Delete(id));
                }
            }
            Deed::DeleteAllAndRestore => self.regret(window, Action::DeleteAll),
            Deed::Reload => self.leave(window, Browser::reload),
            Deed::Close => self.leave(window, Browser::close),
            Deed::NewTab => _ = browser.open_tab(""),
            Deed::Refuse(is_full) => browser.refusal = is_full.then_some(Refusal::Full),
            Deed::Pause => browser.send(window, Action::Save),
            Deed::Refresh => browser.send(window, Action::Refresh),
            Deed::WaitAMonth => browser.now += 30 * 24 * 60 * 60 * 1000,
        }
    }

    fn delete_shown(&mut self, window: usize) {
        let drafts = self.browser.drafts(window);
        let Some(draft) = drafts.into_iter().find(|draft| draft.is_shown) else { return };
        let deleted = [Some(self.browser.robots(window)), self.stored_text(&draft.record.id)];
        self.left.retain(|text| !deleted.iter().flatten().any(|it| it.starts_with(text)));
        self.browser.act(window, Action::Delete(draft.record.id));
    }

    fn regret(&mut self, window: usize, deletion: Action) {
        self.browser.act(window, deletion);
        let deleted = self.browser.tab(window).library().into_iter().filter(|it| it.is_deleted);
        self.browser.act(window, Action::Restore(deleted.map(|it| it.record.id).collect()));
    }

    /// Work may go with a tab only when the tab has warned of just that.
    fn leave(&mut self, window: usize, how: fn(&mut Browser, usize)) {
        if self.browser.refusal.is_some() {
            self.browser.act(window, Action::Save);
        }
        if self.browser.refusal.is_some() && self.browser.tab(window).refusal().is_some() {
            let ids = Vec::from_iter(self.browser.store.keys().cloned());
            let stored = Vec::from_iter(ids.iter().filter_map(|id| self.stored_text(id)));
            let here = self.browser.draft_texts(window);
            let is_in = |texts: &[String], text: &str| texts.iter().any(|it| it.starts_with(text));
            self.left.retain(|text| is_in(&stored, text) || !is_in(&here, text));
        }
        how(&mut self.browser, window);
    }

    fn stored_text(&self, id: &Id) -> Option<String> {
        let (_, contents) = self.browser.store.get(id).filter(|(record, _)| record.is_own)?;
        Some(Field::Robots.text(&State::from_saved(contents).unwrap()))
    }

    /// With storage at work again and every tab closed, by way of a new tab's Drafts.
    fn lost_texts(mut self) -> Vec<String> {
        self.browser.refusal = None;
        for window in self.browser.open_windows() {
            self.browser.settle(window);
            self.browser.close(window);
        }
        let window = self.browser.open_tab("");
        let found = self.browser.draft_texts(window);
        self.left.retain(|text| !found.iter().any(|it| it.starts_with(text)));
        self.left
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_text_that_the_user_left_can_be_reached(turns in turns()) {
        let mut user = User::default();
        turns.into_iter().for_each(|turn| user.take_turn(turn));
        prop_assert_eq!(user.lost_texts(), Vec::<String>::new());
    }
}
