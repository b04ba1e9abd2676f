//! One lesson from top to bottom: read, predict, see why, edit. An exercise has only the last part.

use std::rc::Rc;

use robots_report::learn::{Lesson, Progress};
use robots_workspace::{Action, Start, State};
use yew::prelude::*;

use super::{
    prediction::{self, Guess},
    prose::{Title, blocks},
    workbench,
};
use crate::{App, browser};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Site,
    /// In someone else's page, whose outline of headings is theirs.
    Widget,
}

#[derive(Clone, PartialEq, Properties)]
pub struct PracticeProps {
    pub app: App,
    pub lesson: Rc<Lesson>,
    pub setting: Setting,
    pub on_solved: Callback<()>,
    /// Shown once every goal is met.
    pub onward: Html,
}

/// Shows nothing until the attempt has its lesson's files, as empty ones may meet every goal.
#[component]
pub fn Practice(props: &PracticeProps) -> Html {
    let PracticeProps { app, lesson, .. } = props;
    let state = prepared(&app.state, lesson);
    let label = if lesson.slug.is_empty() { "" } else { &lesson.title };
    let is_ready = state == *app.state && app.tab().record().is_some_and(|it| *it.label == *label);
    let (app, label) = (app.clone(), Rc::from(label));
    use_effect(move || {
        if !is_ready && app == app.latest() {
            app.dispatch(Action::Prepare(state, label));
        }
    });
    html! { if is_ready { <Parts ..props.clone() /> } }
}

/// The attempt, with what it lacks of the lesson.
fn prepared(attempt: &State, lesson: &Lesson) -> State {
    let (mut state, start) = (attempt.clone(), &lesson.exercise.start);
    if state.learn.start.is_none() {
        if state.robots.is_empty() && state.html.is_empty() {
            state = workbench::with_files(state, start);
        }
        let (robots, html) = (start.robots.as_str().into(), start.html.as_str().into());
        state.learn.start = Some(Start { robots, html });
    }
    if state.crawler.is_empty() && state.url.is_empty() {
        (state.crawler, state.url) = (lesson.crawler.as_str().into(), lesson.url.as_str().into());
    }
    state
}

#[component]
fn Parts(props: &PracticeProps) -> Html {
    let PracticeProps { app: work, lesson, setting, .. } = props;
    let answer = use_memo((), |()| lesson.answer(Some(browser::now())));
    let is_begun =
        *work.state != workbench::with_files(State::clone(&work.state), &lesson.exercise.start);
    let guess = use_state(|| if is_begun { Guess::Skipped } else { Guess::Open });
    // A file may be dropped on a lesson whose question is still open.
    if is_begun && *guess == Guess::Open {
        guess.set(Guess::Skipped);
    }
    let opened_goal = use_state(|| None);
    let progress =
        Progress::new(&lesson.exercise.goals, &work.robots(), &work.page(), Some(browser::now()));
    let on_solved = props.on_solved.clone();
    use_effect_with(progress.is_solved(), move |&is_solved| {
        if is_solved {
            on_solved.emit(());
        }
    });
    let has_question = !lesson.choices.is_empty();
    let part = |title: &str, body: Html| {
        let title = match setting {
            Setting::Site => html! { <h3 class="lesson-step">{ title }</h3> },
            Setting::Widget => html! { <p class="lesson-step">{ title }</p> },
        };
        html! { <div class="lesson-part">{ title }{ body }</div> }
    };
    let bench =
        workbench::workbench(work, &lesson.exercise, &progress, &opened_goal, props.onward.clone());
    html! {
        <div class="lesson">
            <div class="lesson-part">
                if *setting == Setting::Site {
                    <Title text={lesson.title.clone()} takes_focus=true />
                    if has_question { <p class="lesson-summary">{ &lesson.summary }</p> }
                } else {
                    <p class="lesson-title">{ &lesson.title }</p>
                }
                if has_question { { blocks(work, &lesson.reading) } } else { { bench.clone() } }
            </div>
            if has_question {
                { part("Predict", prediction::prediction(work, lesson, (*answer).as_ref(), &guess)) }
                if *guess != Guess::Open { { part("Your turn", bench) } }
            }
        </div>
    }
}
