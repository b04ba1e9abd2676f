//! "Allow this URL" or "Block this URL", beside the verdict.

use robots_audit::compare::worker::{self, Proposals, Question};
use robots_audit::edit::Proposal;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::FEATURE;
use crate::{
    App, AppProps, Field, ui,
    worker::{Request, use_job},
};

#[component]
pub fn ChangeVerdict(AppProps { app }: &AppProps) -> Html {
    // The verdict that was asked for. The preview closes by itself once the URL has it.
    let wanted = use_state_eq(|| None);
    let toggle = use_node_ref();
    let allowed = !app.verdict().as_ref().as_ref().is_ok_and(|report| report.answer.allowed);
    let is_open = *wanted == Some(allowed);
    let forget = wanted.setter();
    use_effect_with(allowed, move |_| forget.set(None));
    let job = use_job::<Proposals>(app, "propose", is_open.then(|| request(app, allowed)));
    let (set_wanted, button) = (wanted.setter(), toggle.clone());
    let close = Callback::from(move |()| {
        set_wanted.set(None);
        let _ = button.cast::<HtmlElement>().map(|button| button.focus());
    });
    let escape = close.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escape.emit(());
        }
    });
    html! {
        <>
            <button type="button" class="button" ref={toggle} aria-expanded={is_open.to_string()}
                onkeydown={onkeydown.clone()} onclick={move |_| wanted.set((!is_open).then_some(allowed))}>
                { if allowed { "Allow this URL" } else { "Block this URL" } }
            </button>
            if is_open {
                <div class="proposals" role="group" aria-label="Proposed edits" {onkeydown}
                    aria-busy={job.busy.then_some("true")}>
                    { match (job.reply.as_deref(), &job.error) {
                        (Some(Ok(proposals)), _) => (proposals.iter().enumerate())
                            .map(|(place, it)| proposal(app, it, place == 0, job.busy, &close))
                            .collect(),
                        (Some(Err(reason)), _) => html! { <p>{ ui::sentence(app, reason) }</p> },
                        (None, Some(error)) => html! { <p role="alert">{ error }</p> },
                        (None, None) => html! { <p>{ "Working out the edit…" }</p> },
                    } }
                </div>
            }
        </>
    }
}

fn request(app: &App, allowed: bool) -> Request {
    let state = &app.state;
    let [crawler, dialect, status, url] =
        [&state.crawler, &state.dialect, &state.status, &state.url].map(|it| it.to_string());
    let question = Question { crawler, dialect, status, url, allowed };
    Request::new(FEATURE, &worker::Request::Propose(question)).with(state.robots.clone())
}

/// A stale proposal is for an earlier text, so it cannot be applied.
fn proposal(
    app: &App,
    proposal: &Proposal,
    is_first: bool,
    is_stale: bool,
    close: &Callback<()>,
) -> Html {
    let (base, edits, close) = (app.state.robots.clone(), proposal.edits.clone(), close.clone());
    let onclick = app.on(move |app, _| {
        let edits: Vec<_> =
            edits.iter().map(|it| (it.start as usize..it.end as usize, &it.text[..])).collect();
        if app.edit(Field::Robots, &base, &edits) {
            close.emit(());
        }
    });
    let line = |line: &String| match line.as_bytes().first() {
        Some(b'+') => html! { <ins>{ line }</ins> },
        Some(b'-') => html! { <del>{ line }</del> },
        _ => html! { <span>{ line }</span> },
    };
    html! {
        <div class="proposal">
            <div class="proposal-head">
                <h2>{ ui::sentence(app, &proposal.title) }</h2>
                <button type="button" class={classes!("button", "small", is_first.then_some("primary"))}
                    {onclick} disabled={is_stale}>{ if is_first { "Apply" } else { "Apply this instead" } }</button>
            </div>
            <div class="proposal-lines mono">{ for proposal.lines.iter().map(line) }</div>
            { ui::sentences(app, "compare-notes", &proposal.reasons) }
            { ui::sentences(app, "proposal-effects", &proposal.effects) }
        </div>
    }
}
