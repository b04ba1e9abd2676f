//! The list of lessons, and the links between them.

use std::rc::Rc;

use robots_report::{Tone, learn::Lesson};
use robots_workspace::{Destination, State};
use yew::prelude::*;

use super::{course::Solved, prose::Title};
use crate::{App, ui};

pub fn contents(app: &App, lessons: &[Rc<Lesson>], solved: &Solved) -> Html {
    let done = lessons.iter().filter(|lesson| solved.has(&lesson.slug)).count();
    let next = lessons.iter().find(|lesson| !solved.has(&lesson.slug));
    let card = |lesson: &Rc<Lesson>| {
        html! {
            <li class="panel">
                { lesson_link(app, lesson, "", &lesson.title) }
                <p class="muted">{ &lesson.summary }</p>
                if solved.has(&lesson.slug) { { ui::toned(Tone::Yes, "Solved") } }
            </li>
        }
    };
    let chapter = |chapter: &[Rc<Lesson>]| {
        html! { <><h3>{ &chapter[0].chapter }</h3><ol class="lesson-cards">{ for chapter.iter().map(card) }</ol></> }
    };
    html! {
        <>
            <div class="learn-head">
                <div>
                    <Title text="Learn robots.txt" takes_focus=false />
                    <p class="muted">
                        { "Each lesson takes a few minutes: read a little, predict what a crawler does, \
                           see why, then fix the file yourself." }
                    </p>
                </div>
                <label>
                    { format!("{done} of {} solved", lessons.len()) }
                    <progress value={done.to_string()} max={lessons.len().to_string()} />
                </label>
                if let Some(next) = next {
                    { lesson_link(app, next, "button primary", if done == 0 { "Start" } else { "Continue" }) }
                }
            </div>
            { for lessons.chunk_by(|first, second| first.chapter == second.chapter).map(chapter) }
        </>
    }
}

/// Above a lesson: the way back, its place in the course, and its neighbours.
pub fn lesson_bar(app: &App, back: Html, lessons: &[Rc<Lesson>], at: usize) -> Html {
    let neighbour = |at: Option<usize>, label| {
        lessons.get(at?).map(|lesson| lesson_link(app, lesson, "button small", label))
    };
    html! {
        <div class="lesson-bar">
            { back }
            <span class="muted">{ format!("{} of {}", at + 1, lessons.len()) }</span>
            { for neighbour(at.checked_sub(1), "Previous") }
            { for neighbour(Some(at + 1), "Next") }
        </div>
    }
}

/// Where to go once a lesson is solved.
pub fn onward(app: &App, lessons: &[Rc<Lesson>], at: usize) -> Html {
    let link = |next| lesson_link(app, next, "button primary", "On to the next lesson");
    lessons.get(at + 1).map(|next| link(next)).unwrap_or_default()
}

fn lesson_link(app: &App, lesson: &Lesson, class: &'static str, label: &str) -> Html {
    let task = Rc::new(State::of_lesson(&lesson.slug));
    let fragment = task.place();
    let open = app.on(move |app, ()| app.go(Destination::Attempt(task.clone())));
    ui::link(&fragment, class, label.into(), open)
}
