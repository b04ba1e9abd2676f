//! The Learn view: the lessons, and teachers' own exercises. Widgets show both too.

mod author;
mod contents;
mod course;
mod exercise;
mod practice;
mod prediction;
mod prose;
mod workbench;

use std::rc::Rc;

use robots_report::{learn::Lesson, sentence::quote};
use robots_workspace::{Destination, Role, View};
use yew::prelude::*;

use crate::{App, AppProps, ui};
use course::{Course, Solved, use_course};
use practice::{Practice, Setting};

const PROGRESS_NOT_SAVED: &str =
    "This browser could not save that you solved this lesson, so a reload would forget it.";

#[component]
pub fn LearnView(AppProps { app }: &AppProps) -> Html {
    let (role, slug) = (app.state.role(), &app.state.learn.lesson);
    let course = use_course(app, role == Role::File || !slug.is_empty());
    let to_contents = app.on(|app, ()| app.show(View::Learn));
    let back = ui::link("view=learn", "", "← All lessons".into(), to_contents);
    let all_lessons = || course.show(&|lessons| contents::contents(app, lessons, &Solved::load()));
    let content = match role {
        Role::File => html! { <>{ all_lessons() }{ author::invitation(app) }</> },
        Role::Exercise => html! {
            <>
                <div class="lesson-bar">{ back }{ author::trial_button(app) }</div>
                <author::Author {app} />
            </>
        },
        Role::Attempt if slug.is_empty() => html! {
            <>
                <div class="lesson-bar">
                    { back }
                    { ui::button("Edit this exercise", "small", app.on(|app, _| app.go(Destination::Authoring))) }
                </div>
                { own_exercise(app, Setting::Site) }
            </>
        },
        Role::Attempt => html! {
            <>
                { with_lesson(app, &course, &|lessons, at| lesson_page(app, back.clone(), lessons, at)) }
                if course.lacks(slug) { { all_lessons() } }
            </>
        },
    };
    html! { <div class="learn">{ content }</div> }
}

/// A lesson or an exercise inside a widget. It stores nothing and has no headings.
#[component]
pub fn Embedded(AppProps { app }: &AppProps) -> Html {
    let is_lesson = !app.state.learn.lesson.is_empty();
    let course = use_course(app, is_lesson);
    if !is_lesson {
        return own_exercise(app, Setting::Widget);
    }
    with_lesson(app, &course, &|lessons, at| {
        practice(app, &lessons[at], Setting::Widget, Callback::noop(), Html::default())
    })
}

fn with_lesson(app: &App, course: &Course, show: &dyn Fn(&[Rc<Lesson>], usize) -> Html) -> Html {
    let slug = &*app.state.learn.lesson;
    course.show(&|lessons| match lessons.iter().position(|lesson| lesson.slug == slug) {
        Some(at) => show(lessons, at),
        None => html! {
            <p class="notice problem" role="alert">{ format!("There is no lesson called “{}”.", quote(slug.as_bytes())) }</p>
        },
    })
}

fn lesson_page(app: &App, back: Html, lessons: &[Rc<Lesson>], at: usize) -> Html {
    let slug = lessons[at].slug.clone();
    let on_solved = app.on(move |app, ()| {
        if !Solved::add(&slug) {
            app.complain(PROGRESS_NOT_SAVED.to_owned());
        }
    });
    html! {
        <>
            { contents::lesson_bar(app, back, lessons, at) }
            { practice(app, &lessons[at], Setting::Site, on_solved, contents::onward(app, lessons, at)) }
        </>
    }
}

fn own_exercise(app: &App, setting: Setting) -> Html {
    let lesson = Rc::new(exercise::as_lesson(&app.state));
    practice(app, &lesson, setting, Callback::noop(), Html::default())
}

/// Keyed, so that another lesson or document starts afresh.
fn practice(
    app: &App,
    lesson: &Rc<Lesson>,
    setting: Setting,
    on_solved: Callback<()>,
    onward: Html,
) -> Html {
    let id = app.tab().record().map(|record| record.id.clone()).unwrap_or_default();
    let key = format!("{id} {}", lesson.slug);
    [html! { <Practice {key} {app} {lesson} {setting} {on_solved} {onward} /> }]
        .into_iter()
        .collect()
}
