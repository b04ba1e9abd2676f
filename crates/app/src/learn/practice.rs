//! One lesson from top to bottom: read, predict, see why, edit. An exercise has only the last part.

use std::rc::Rc;

use robots_report::learn::{Lesson, Progress};
use robots_state::State;
use yew::prelude::*;

use super::{
    attempt::use_attempt,
    prediction::{self, Guess},
    prose::{Title, blocks},
    workbench,
};
use crate::{App, browser, use_app};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Site,
    /// In someone else's page, whose outline of headings is theirs.
    Widget,
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub app: App,
    pub lesson: Rc<Lesson>,
    pub setting: Setting,
    pub on_solved: Callback<()>,
    /// Shown once every goal is met.
    pub onward: Html,
}

#[component]
pub fn Practice(props: &PracticeProps) -> Html {
    let PracticeProps { lesson, setting, .. } = props;
    let work = use_app(&props.app, || {
        let question = State {
            crawler: lesson.crawler.as_str().into(),
            url: lesson.url.as_str().into(),
            ..State::default()
        };
        workbench::with_files(question, &lesson.exercise.start)
    });
    // The answer to the question is about the starting files, whatever is edited afterwards.
    let answer = use_memo((), |()| work.verdict());
    let guess = use_state(|| Guess::Open);
    let opened_goal = use_state(|| None);
    let progress =
        Progress::new(&lesson.exercise.goals, &work.robots(), &work.page(), Some(browser::now()));
    let on_solved = props.on_solved.clone();
    use_effect_with(progress.is_solved(), move |&is_solved| {
        if is_solved {
            on_solved.emit(());
        }
    });
    let (kept, resumed) = ((*setting == Setting::Site).then(|| lesson.clone()), guess.setter());
    let on_resume = Callback::from(move |()| resumed.set(Guess::Skipped));
    use_attempt(&work, kept, progress.is_solved(), on_resume);
    let has_question = !lesson.choices.is_empty();
    let part = |title: &str, body: Html| {
        let title = match setting {
            Setting::Site => html! { <h3 class="lesson-step">{ title }</h3> },
            Setting::Widget => html! { <p class="lesson-step">{ title }</p> },
        };
        html! { <div class="lesson-part">{ title }{ body }</div> }
    };
    let bench = workbench::workbench(
        &work,
        &lesson.exercise,
        &progress,
        &opened_goal,
        props.onward.clone(),
    );
    html! {
        <div class="lesson">
            <div class="lesson-part">
                if *setting == Setting::Site {
                    <Title text={lesson.title.clone()} takes_focus=true />
                    if has_question { <p class="lesson-summary">{ &lesson.summary }</p> }
                } else {
                    <p class="lesson-title">{ &lesson.title }</p>
                }
                if has_question { { blocks(&work, &lesson.reading) } } else { { bench.clone() } }
            </div>
            if has_question {
                { part("Predict", prediction::prediction(&work, lesson, &answer, &guess)) }
                if *guess != Guess::Open { { part("Your turn", bench) } }
            }
        </div>
    }
}
