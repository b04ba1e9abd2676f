//! The lessons, fetched when first wanted, and the learner's progress through them.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use robots_report::learn::{LESSONS_FILE, Lesson};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Response;
use yew::prelude::*;

use crate::{App, browser, ui};

const SOLVED_KEY: &str = "solved-lessons";

thread_local!(static LESSONS: OnceCell<Rc<[Rc<Lesson>]>> = const { OnceCell::new() });
// Those solved since the page loaded, which storage may have refused.
thread_local!(static SOLVED_HERE: RefCell<String> = const { RefCell::new(String::new()) });

pub enum Course {
    Loading,
    /// Holds the way to try again.
    Failed(Callback<MouseEvent>),
    Ready(Rc<[Rc<Lesson>]>),
}

/// The slugs of the lessons that have been solved in this browser.
pub struct Solved(String);

#[hook]
pub fn use_course(app: &App, is_wanted: bool) -> Course {
    let (has_failed, redraw) = (use_state(|| false), use_force_update());
    let lessons = LESSONS.with(|lessons| lessons.get().cloned());
    let (app, report) = (app.clone(), has_failed.setter());
    use_effect_with(is_wanted && lessons.is_none() && !*has_failed, move |&is_needed| {
        if is_needed {
            fetch(
                &app,
                Callback::from(move |ok| if ok { redraw.force_update() } else { report.set(true) }),
            );
        }
    });
    match lessons {
        Some(lessons) => Course::Ready(lessons),
        None if *has_failed => Course::Failed(Callback::from(move |_| has_failed.set(false))),
        None => Course::Loading,
    }
}

impl Course {
    /// `view` once the lessons are here, and until then why they are not.
    pub fn show(&self, view: &dyn Fn(&[Rc<Lesson>]) -> Html) -> Html {
        match self {
            Self::Ready(lessons) => view(lessons),
            Self::Loading => html! { <p class="muted lesson-wait">{ "Loading the lessons…" }</p> },
            Self::Failed(retry) => html! {
                <div class="notice problem" role="alert">
                    <p>{ "The lessons did not load." }</p>
                    { ui::button("Try again", "small", retry.clone()) }
                </div>
            },
        }
    }

    pub fn lacks(&self, slug: &str) -> bool {
        matches!(self, Self::Ready(lessons) if lessons.iter().all(|lesson| lesson.slug != slug))
    }
}

impl Solved {
    pub fn load() -> Self {
        let mut all = Self(browser::stored(SOLVED_KEY).unwrap_or_default());
        for slug in SOLVED_HERE.with_borrow(String::clone).split_whitespace() {
            if !all.has(slug) {
                all.0.extend([" ", slug]);
            }
        }
        all
    }

    pub fn has(&self, slug: &str) -> bool {
        self.0.split(' ').any(|solved| solved == slug)
    }

    /// Saves one more beside whatever another tab has saved, and says whether the browser allowed it.
    pub fn add(slug: &str) -> bool {
        SOLVED_HERE.with_borrow_mut(|solved| solved.extend([" ", slug]));
        browser::store(SOLVED_KEY, &Self::load().0)
    }
}

fn fetch(app: &App, done: Callback<bool>) {
    let Ok(address) = app.host().asset_url(LESSONS_FILE) else { return done.emit(false) };
    let keep = done.reform(|text: Option<JsValue>| {
        let text = text.and_then(|text| text.as_string()).unwrap_or_default();
        let Ok(lessons) = serde_json::from_slice::<Vec<Lesson>>(text.as_bytes()) else {
            return false;
        };
        LESSONS.with(|kept| drop(kept.set(lessons.into_iter().map(Rc::new).collect())));
        true
    });
    let read = Callback::from(move |response: Option<JsValue>| {
        match response.and_then(|response| response.unchecked_into::<Response>().text().ok()) {
            Some(text) => browser::settle(&text, keep.clone()),
            None => keep.emit(None),
        }
    });
    browser::settle(&gloo::utils::window().fetch_with_str(&address), read);
}
