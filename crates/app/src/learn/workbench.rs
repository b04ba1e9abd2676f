//! The editors of an exercise beside its goals, with a hint and a solution.

use robots_report::learn::{Exercise, Goal, Progress, Setup};
use robots_workspace::State;
use yew::prelude::*;

use super::prose::{blocks, files, remark};
use crate::{App, Field, check, editor::Editor, ui};

const STATUSES: [(&str, &str); 4] = [
    ("200", "200 OK"),
    ("403", "403 Forbidden"),
    ("404", "404 Not Found"),
    ("500", "500 Server Error"),
];

/// The position of the goal whose explanation is open.
type OpenedGoal = UseStateHandle<Option<usize>>;

pub fn with_files(state: State, setup: &Setup) -> State {
    State {
        robots: setup.robots.as_bytes().into(),
        html: setup.html.as_str().into(),
        headers: setup.headers.as_str().into(),
        status: setup.status.as_str().into(),
        ..state
    }
}

pub fn workbench(
    app: &App,
    exercise: &Exercise,
    progress: &Progress,
    opened: &OpenedGoal,
    onward: Html,
) -> Html {
    let start = &exercise.start;
    let has_headers = !start.headers.is_empty();
    let has_tags = !start.html.is_empty() || progress.is_about_page() && !has_headers;
    let summary = progress.summary();
    let choose_status =
        app.on(|app, status: String| app.update(|state| state.status = status.into()));
    html! {
        <>
            { blocks(app, &exercise.task) }
            <div class="lesson-columns">
                <div class="stack">
                    { editor(app, Field::Robots, load_button(app, "Start again", "small quiet", start)) }
                    if !start.status.is_empty() {
                        { ui::select("Status of robots.txt", &STATUSES, &app.state.status, choose_status) }
                    }
                    if has_tags { { editor(app, Field::Html, Html::default()) } }
                    if has_headers { { editor(app, Field::Headers, Html::default()) } }
                </div>
                <div class="stack">
                    <div class="panel goals">
                        <div class={classes!("goals-head", ui::tone(summary.tone))}>
                            <p role="status" aria-label="Progress">
                                if progress.is_solved() { { remark(app, &summary) } } else { { ui::sentence(app, &summary.sentence) } }
                            </p>
                            if progress.is_solved() { { onward } }
                        </div>
                        { ui::sentences(app, "goal-problems", &progress.problems) }
                        <ul aria-label="Goals">
                            { for progress.goals.iter().enumerate().map(|(at, it)| goal(app, it, at, opened)) }
                        </ul>
                    </div>
                    { help(app, exercise) }
                </div>
            </div>
        </>
    }
}

/// An editor under its name, with `tools` at the far end.
pub fn editor(app: &App, field: Field, tools: Html) -> Html {
    html! {
        <div class={classes!("panel", "lesson-editor", field.is_robots_txt().then_some("tall"))}>
            <ui::DropZone on_file={ui::open_file(app, Some(field))}>
                <div class="panel-head">
                    <strong>{ field.label() }</strong>
                    <div class="panel-tools">{ ui::undo_buttons(app, &[field]) }{ tools }</div>
                </div>
                <Editor {app} {field} />
            </ui::DropZone>
        </div>
    }
}

/// Opening a goal's explanation also has the editor mark the lines for its crawler and URL.
fn goal(app: &App, goal: &Goal, at: usize, opened: &OpenedGoal) -> Html {
    let (is_open, opened) = (**opened == Some(at), opened.clone());
    let (expectation, (tone, status)) = (goal.expectation.clone(), goal.status());
    let sentence = expectation.sentence();
    let onclick = app.on(move |app, _| {
        opened.set((!is_open).then_some(at));
        app.update(|state| {
            state.crawler = expectation.crawler.token().into();
            state.url = expectation.target.typed().into();
        });
    });
    let report = is_open.then(|| app.verdict());
    html! {
        <li class={ui::tone(tone)}>
            <span class="goal-mark" aria-hidden="true">{ tone.symbol() }</span>
            <div>
                <p>{ ui::sentence(app, &sentence) }</p>
                <p class="muted"><span class="toned">{ status }</span>{ " · " }{ ui::sentence(app, &goal.actual) }</p>
            </div>
            <button type="button" class="button small quiet" aria-expanded={is_open.to_string()}
                aria-label={format!("Why: {}", sentence.to_string().replace('`', ""))} {onclick}>{ "Why" }</button>
            if let Some(Ok(report)) = report.as_deref() { { check::steps(app, &report.steps) } }
        </li>
    }
}

fn help(app: &App, exercise: &Exercise) -> Html {
    html! {
        <>
            if !exercise.hint.is_empty() {
                <details><summary>{ "Show a hint" }</summary>{ blocks(app, &exercise.hint) }</details>
            }
            if let Some(solution) = &exercise.solution {
                <details>
                    <summary>{ "Show a solution" }</summary>
                    <div class="stack">
                        { files(solution, &|_| Classes::new()) }
                        { blocks(app, &exercise.solution_note) }
                        <div>{ load_button(app, "Use this solution", "", solution) }</div>
                    </div>
                </details>
            }
        </>
    }
}

/// Undo in an editor brings the learner's own text back.
fn load_button(app: &App, label: &str, class: &'static str, setup: &Setup) -> Html {
    let setup = setup.clone();
    ui::button(
        label,
        class,
        app.on(move |app, _| app.update(|state| *state = with_files(state.clone(), &setup))),
    )
}
