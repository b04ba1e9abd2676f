//! The Learn view: the lessons, and teachers' own exercises. Widgets show both too.

mod attempt;
mod author;
mod contents;
mod course;
mod exercise;
mod practice;
mod prediction;
mod prose;
mod workbench;

use std::rc::Rc;

use robots_report::learn::Lesson;
use robots_state::{State, View};
use yew::prelude::*;

use crate::{App, AppProps, ui};
use course::{Course, Solved, use_course};
use practice::{Practice, Setting};

/// What is shown of a teacher's exercise while no lesson is open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Contents,
    Solving,
    Writing,
}

#[component]
pub fn LearnView(AppProps { app }: &AppProps) -> Html {
    let learn = &app.state.learn;
    let chosen = use_state(|| None);
    // A newly opened exercise is shown, whatever was chosen for the one before it.
    let is_own = learn.exercise.is_some() && app.session().edited;
    let mode = match *chosen {
        _ if learn.exercise.is_none() => Mode::Contents,
        Some((mode, ref exercise)) if is_own || *exercise == learn.exercise => mode,
        _ => Mode::Solving,
    };
    let choose =
        app.on(move |app, mode| chosen.set(Some((mode, app.state.learn.exercise.clone()))));
    let course = use_course(app, mode == Mode::Contents || !learn.lesson.is_empty());
    let solved = use_state(Solved::load);
    let to_contents = {
        let choose = choose.clone();
        app.on(move |app, ()| {
            choose.emit(Mode::Contents);
            app.show(View::Learn);
        })
    };
    let back = ui::link("view=learn", "", "← All lessons".into(), to_contents);
    let content = match mode {
        _ if !learn.lesson.is_empty() => with_lesson(app, &course, &|lessons, at| {
            let (lesson, slug, solved) = (&lessons[at], lessons[at].slug.clone(), solved.clone());
            let on_solved = Callback::from(move |()| solved.set(solved.adding(&slug)));
            html! {
                <>
                    { contents::lesson_bar(app, back.clone(), lessons, at) }
                    { practice(app, lesson, Setting::Site, on_solved, contents::onward(app, lessons, at)) }
                </>
            }
        }),
        Mode::Contents => html! {
            <>
                { course.show(&|lessons| contents::contents(app, lessons, &solved)) }
                { author::invitation(app, &choose) }
            </>
        },
        Mode::Solving => html! {
            <>
                <div class="lesson-bar">
                    { back }
                    { ui::button("Edit this exercise", "small", choose.reform(|_| Mode::Writing)) }
                </div>
                { own_exercise(app, Setting::Site) }
            </>
        },
        Mode::Writing => html! {
            <>
                <div class="lesson-bar">
                    { back }
                    { ui::button("Try it as a learner", "small", choose.reform(|_| Mode::Solving)) }
                </div>
                <author::Author {app} />
            </>
        },
    };
    let is_lost = !learn.lesson.is_empty() && course.lacks(&learn.lesson);
    html! {
        <div class="learn">
            { content }
            if is_lost { { course.show(&|lessons| contents::contents(app, lessons, &solved)) } }
        </div>
    }
}

/// Whether a widget with this state shows [`Embedded`].
pub fn is_embedded(state: &State) -> bool {
    !state.learn.lesson.is_empty() || state.learn.exercise.is_some()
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
            <p class="notice problem" role="alert">{ format!("There is no lesson called “{slug}”.") }</p>
        },
    })
}

fn own_exercise(app: &App, setting: Setting) -> Html {
    let lesson = Rc::new(exercise::as_lesson(&app.state));
    practice(app, &lesson, setting, Callback::noop(), Html::default())
}

/// Keyed, so that another lesson or starting file starts afresh.
fn practice(
    app: &App,
    lesson: &Rc<Lesson>,
    setting: Setting,
    on_solved: Callback<()>,
    onward: Html,
) -> Html {
    let key = attempt::identity(lesson);
    [html! { <Practice {key} {app} {lesson} {setting} {on_solved} {onward} /> }]
        .into_iter()
        .collect()
}
