//! A learner's unfinished edits, kept in the browser so that a reload or a detour loses nothing.

use std::rc::Rc;

use robots_report::learn::Lesson;
use robots_state::State;
use yew::prelude::*;

use super::workbench::with_files;
use crate::{App, browser};

/// Storage is small and is written on every key, and no exercise needs more.
const MOST_BYTES: usize = 64 << 10;

/// Equal for as long as the task stays the same.
pub fn identity(lesson: &Lesson) -> String {
    let (start, goals) = (&lesson.exercise.start, &lesson.exercise.goals);
    [lesson.slug.as_str(), &start.robots, &start.html, goals, ""].join("\0")
}

/// Brings back the last attempt at `lesson`, then keeps each edit until it is solved.
/// With no lesson, storage is left alone.
#[hook]
pub fn use_attempt(
    work: &App,
    lesson: Option<Rc<Lesson>>,
    is_solved: bool,
    on_resume: Callback<()>,
) {
    let is_new = use_mut_ref(|| true);
    let work = work.clone();
    use_effect_with(work.state.clone(), move |state| {
        let Some(lesson) = lesson else { return };
        if !is_new.replace(false) {
            let is_edited = **state != with_files(State::clone(state), &lesson.exercise.start);
            keep(&lesson, (is_edited && !is_solved).then_some(state));
        } else if let Some(attempt) = kept(&lesson) {
            work.update(|state| *state = attempt);
            on_resume.emit(());
        }
    });
}

fn kept(lesson: &Lesson) -> Option<State> {
    let stored = browser::stored(&key(lesson))?;
    State::from_saved(stored.strip_prefix(&identity(lesson))?.as_bytes()).ok()
}

fn keep(lesson: &Lesson, attempt: Option<&State>) {
    let size = |it: &State| it.robots.len() + it.html.len() + it.headers.len();
    let saved = attempt.filter(|it| size(it) <= MOST_BYTES).map(|it| it.for_draft().to_saved());
    let text = saved.map(|saved| identity(lesson) + &String::from_utf8_lossy(&saved));
    browser::store(&key(lesson), &text.unwrap_or_default());
}

/// Teachers' exercises have no slug, so only the latest of them is kept.
fn key(lesson: &Lesson) -> String {
    format!("attempt:{}", lesson.slug)
}
