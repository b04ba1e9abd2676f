//! Writing an exercise in the page, and handing it out.

use std::rc::Rc;

use robots_report::learn::review;
use robots_state::{Exercise, LinkSize, PageDetail, State};
use yew::prelude::*;

use super::{
    Mode,
    exercise::{as_lesson, template},
    prose::{Title, remark},
    workbench::editor,
};
use crate::{App, AppProps, Field, browser, embed::SnippetPair, session::Origin, ui};

const GOALS_HELP: &str = "One goal a line: `allow` or `block`, a crawler and a URL. For meta tags there are \
    `index`, `noindex`, `follow`, `nofollow`, `archive` and `noarchive`; for a delay, `delay Slurp 0.5`.";

/// Under the list of lessons.
pub fn invitation(app: &App, choose: &Callback<Mode>) -> Html {
    let write = choose.clone();
    let begin = app.on(move |app, _| {
        app.open(template(), Origin::Example);
        write.emit(Mode::Writing);
    });
    html! {
        <>
            <h3>{ "For teachers" }</h3>
            <div class="panel panel-body row">
                <p class="lesson-invitation">
                    { "Write a task, a starting file and goals, with no code, and hand them out as a link or a snippet." }
                </p>
                if app.state.learn.exercise.is_some() {
                    { ui::button("Back to the open exercise", "", choose.reform(|_| Mode::Solving)) }
                }
                { ui::button("Write an exercise", "", begin) }
            </div>
        </>
    }
}

#[component]
pub fn Author(AppProps { app }: &AppProps) -> Html {
    let exercise = as_lesson(&app.state).exercise;
    let now = Some(browser::now());
    let has_tags =
        !app.state.html.is_empty() || exercise.start.progress(&exercise.goals, now).is_about_page();
    let note = |text: &str| html! { <span class="muted">{ text }</span> };
    let checks =
        review(&exercise, now).into_iter().map(|it| html! { <li>{ remark(app, &it) }</li> });
    html! {
        <div class="lesson">
            <div class="lesson-part">
                <Title text="Write an exercise" takes_focus=true />
                <div class="lesson-columns">
                    <div class="stack">
                        { text_field(app, "Title", 1, |it| &mut it.title) }
                        { text_field(app, "Task", 3, |it| &mut it.task) }
                        { editor(app, Field::Robots, note("what the learner starts from")) }
                        if has_tags { { editor(app, Field::Html, note("only robots tags are handed out")) } }
                        { text_field(app, "Hint (optional)", 2, |it| &mut it.hint) }
                    </div>
                    <div class="stack">
                        { editor(app, Field::Goals, Html::default()) }
                        <p class="muted">{ ui::sentence(app, &robots_report::say!(GOALS_HELP)) }</p>
                        { editor(app, Field::Solution, note("optional; learners can see it")) }
                        if has_tags { { text_field(app, "Meta tags of the solution", 2, |it| &mut it.solution_html) } }
                        <div role="status" aria-label="Checks of the exercise">
                            <ul class="exercise-checks">{ for checks }</ul>
                        </div>
                    </div>
                </div>
            </div>
            <div class="lesson-part">
                <h3 class="lesson-step">{ "Hand it out" }</h3>
                <Handout state={Rc::new(app.state.for_link(PageDetail::Tags))} />
                <SnippetPair {app} state={app.state.clone()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HandoutProps {
    state: Rc<State>,
}

#[component]
fn Handout(HandoutProps { state }: &HandoutProps) -> Html {
    let copied = use_state(|| None);
    let link =
        state.to_fragment().map(|fragment| format!("{}#{fragment}", browser::page_address()));
    let Some(link) = link.ok().filter(|link| LinkSize::of(link) != LinkSize::TooLong) else {
        return html! { <p class="caution">{ "This is too large for a link. Shorten the starting file." }</p> };
    };
    let outcome = match &*copied {
        Some((text, true)) if *text == link => "Copied",
        Some((text, false)) if *text == link => {
            "The browser refused the clipboard. Copy it by hand."
        }
        _ if LinkSize::of(&link) == LinkSize::Long => {
            "Some chat and mail programs cut a link this long."
        }
        _ => "",
    };
    let field = ui::copy_field("Link to the exercise", &link);
    let copy = move |_| {
        let (copied, text) = (copied.clone(), link.clone());
        browser::copy(&link, Callback::from(move |done| copied.set(Some((text.clone(), done)))));
    };
    html! {
        <>
            <div class="exercise-link">{ field }{ ui::button("Copy for learners", "primary", copy.into()) }</div>
            <p class="muted">
                { "The link holds the whole exercise, so nothing is stored on a server. " }
                <strong role="alert">{ outcome }</strong>
            </p>
        </>
    }
}

fn text_field(
    app: &App,
    label: &'static str,
    rows: u8,
    field: fn(&mut Exercise) -> &mut Rc<str>,
) -> Html {
    let value = field(&mut app.state.learn.exercise.clone().unwrap_or_default()).clone();
    let oninput = app.on(move |app, event: InputEvent| {
        app.update(|state| {
            *field(state.learn.exercise.get_or_insert_default()) = ui::value_of(&event).into()
        });
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            if rows == 1 { <input {value} {oninput} /> } else { <textarea rows={rows.to_string()} {value} {oninput} /> }
        </label>
    }
}
