//! Writing an exercise in the page, and handing it out.

use std::rc::Rc;

use robots_report::learn::review;
use robots_workspace::{
    Destination, LinkSize, Origin,
    editing::Step,
    embed::embeddable,
    share::{Choices, Shared},
};
use yew::prelude::*;

use super::{
    exercise::{as_lesson, template},
    prose::{Title, remark},
    workbench::editor,
};
use crate::{App, AppProps, Field, browser, embed::SnippetPair, outgoing, ui};

const GOALS_HELP: &str = "One goal a line: `allow` or `block`, a crawler and a URL. For meta tags there are \
    `index`, `noindex`, `follow`, `nofollow`, `archive` and `noarchive`; for a delay, `delay Slurp 0.5`.";

/// Under the list of lessons.
pub fn invitation(app: &App) -> Html {
    let begin = app.on(|app, _| app.open(template(), Origin::Example));
    html! {
        <>
            <h3>{ "For teachers" }</h3>
            <div class="panel panel-body row">
                <p class="lesson-invitation">
                    { "Write a task, a starting file and goals, with no code, and hand them out as a link or a snippet." }
                </p>
                if app.tab().has_exercise() {
                    { ui::button("Back to the open exercise", "", app.on(|app, _| app.go(Destination::Exercise))) }
                }
                { ui::button("Write an exercise", "", begin) }
            </div>
        </>
    }
}

/// The trial is an attempt of its own, at the exercise as learners will get it.
pub fn trial_button(app: &App) -> Html {
    let try_it = app.on(|app, _| {
        let handed_out = embeddable(&app.state, Choices::AS_WRITTEN);
        app.go(Destination::Attempt(handed_out.state.into()));
    });
    ui::button("Try it as a learner", "small", try_it)
}

#[component]
pub fn Author(AppProps { app }: &AppProps) -> Html {
    let (shared, cautions) = outgoing::use_embeddable(app.state.clone());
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
                        { text_field(app, Field::Title, 1) }
                        { text_field(app, Field::Task, 3) }
                        { editor(app, Field::Robots, note("what the learner starts from")) }
                        if has_tags { { editor(app, Field::Html, note("only robots tags are handed out")) } }
                        { text_field(app, Field::Hint, 2) }
                    </div>
                    <div class="stack">
                        { editor(app, Field::Goals, Html::default()) }
                        <p class="muted">{ ui::sentence(app, &robots_report::say!(GOALS_HELP)) }</p>
                        { editor(app, Field::Solution, note("optional; learners can see it")) }
                        if has_tags { { text_field(app, Field::SolutionHtml, 2) } }
                        <div role="status" aria-label="Checks of the exercise">
                            <ul class="exercise-checks">{ for checks }</ul>
                        </div>
                    </div>
                </div>
            </div>
            <div class="lesson-part">
                <h3 class="lesson-step">{ "Hand it out" }</h3>
                { cautions }
                <Handout shared={shared.clone()} />
                <SnippetPair {app} {shared} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HandoutProps {
    shared: Rc<Shared>,
}

#[component]
fn Handout(HandoutProps { shared }: &HandoutProps) -> Html {
    let link = outgoing::link(shared);
    let copying = ui::use_copying(link.clone());
    let Some(link) = link else {
        return html! { <p class="caution">{ "This is too large for a link. Shorten the starting file." }</p> };
    };
    let is_long = LinkSize::of(&link) == LinkSize::Long;
    let advice = is_long.then_some("Some chat and mail programs cut a link this long.");
    let outcome = copying.report().or(advice);
    let field = ui::copy_field("Link to the exercise", &link);
    html! {
        <>
            <div class="link-field">{ field }{ ui::button("Copy for learners", "primary", copying.start.reform(drop)) }</div>
            <p class="muted">
                { "The link holds the whole exercise, so nothing is stored on a server. " }
                <strong role="alert">{ outcome }</strong>
            </p>
        </>
    }
}

fn text_field(app: &App, field: Field, rows: u8) -> Html {
    let value = field.text(&app.state);
    let oninput = app.on(move |app, event: InputEvent| {
        app.write(field, ui::value_of(&event).as_str().into(), Step::Typing);
    });
    html! {
        <label class="field">
            <span>{ field.label() }</span>
            if rows == 1 { <input {value} {oninput} /> } else { <textarea rows={rows.to_string()} {value} {oninput} /> }
        </label>
    }
}
