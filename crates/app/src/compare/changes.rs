//! What changes from the old file to the current one, for all URLs and for the user's list.

use robots_audit::compare::Summary;
use robots_audit::compare::worker::{self, Diff, DiffSetup};
use yew::prelude::*;

use super::{FEATURE, summary, take_baseline};
use crate::{
    App, AppProps, browser, list, ui,
    worker::{Job, Outcome, Request, use_job},
};

/// How many rows a section shows at first, and after "Show more".
const ROWS: [usize; 2] = [25, 500];

pub struct Changes {
    pub job: Job<Diff>,
    request: Option<Request>,
    is_long: UseStateHandle<bool>,
    /// The request that was cancelled, which is not sent again until asked for.
    stopped: UseStateHandle<Option<Request>>,
}

#[hook]
pub fn use_changes(app: &App) -> Changes {
    let is_long = use_state_eq(|| false);
    let stopped = use_state(|| None);
    let request = request(app, worker::Request::Diff, ROWS[usize::from(*is_long)]);
    let job = use_job::<Diff>(app, "diff", request.clone().filter(|_| *stopped != request));
    Changes { job, request, is_long, stopped }
}

pub fn panel(app: &App, changes: &Changes) -> Html {
    let Changes { job, request, stopped, .. } = changes;
    let resume = stopped.setter();
    let body = match (request, &job.error) {
        (None, _) => invitation(app),
        (_, Some(error)) => html! { <p class="panel-body" role="alert">{ error }</p> },
        _ if **stopped == *request => html! {
            <div class="panel-body compare-waiting">
                <p role="alert">{ "Cancelled." }</p>
                { ui::button("Run again", "", Callback::from(move |_| resume.set(None))) }
            </div>
        },
        _ => answer(app, changes),
    };
    ui::panel("What changes", html! { if job.reply.is_some() { <Export {app} /> } }, body)
}

fn answer(app: &App, Changes { job, request, is_long, stopped }: &Changes) -> Html {
    let (request, stop, lengthen) = (request.clone(), stopped.setter(), is_long.setter());
    let cancel = app.on(move |app, _| {
        app.cancel(FEATURE);
        stop.set(request.clone());
    });
    let is_cut =
        |diff: &Diff| [&diff.exact].into_iter().chain(&diff.list).any(|it| it.is_cut(ROWS[0]));
    html! {
        <>
            if job.busy {
                <div class="compare-progress">
                    <span>{ "Comparing…" }</span>
                    { ui::button("Cancel", "small", cancel) }
                </div>
            }
            <div class="compare-answer" aria-busy={job.busy.then_some("true")}>
                if let Some(diff) = &job.reply {
                    { results(app, diff) }
                    if !**is_long && is_cut(diff) {
                        { ui::button("Show more", "", Callback::from(move |_| lengthen.set(true))) }
                    }
                }
            </div>
        </>
    }
}

fn request(app: &App, kind: fn(DiffSetup) -> worker::Request, most_rows: usize) -> Option<Request> {
    let baseline = app.state.compare.baseline.clone().filter(|_| !app.is_paused())?;
    let setup = DiffSetup { crawlers: Vec::new(), most_rows, source: list::source_options(app) };
    let request = Request::new(FEATURE, &kind(setup)).with(app.state.robots.clone()).with(baseline);
    list::with_list(app, request.clone()).or(Some(request))
}

fn results(app: &App, diff: &Diff) -> Html {
    let to_list = app.on(|app, ()| app.show(robots_workspace::View::List));
    html! {
        <>
            if diff.exact.sections.is_empty() {
                <p class="muted">{ "Edit the file, and the effect of each edit shows here." }</p>
            }
            { summary::details(app, &diff.exact) }
            if let Some(list) = &diff.list {
                <h3 class="compare-list-title">{ "Your own URLs" }</h3>
                { summary::banner(app, "Listed URLs", Some((list.tone, &list.headline)), false) }
                { summary::details(app, list) }
            } else if !diff.exact.sections.is_empty() {
                <p class="muted">
                    { "To see which of your own pages change, " }
                    { ui::link("view=list", "", "add a list or a sitemap".into(), to_list) }
                    { "." }
                </p>
            }
        </>
    }
}

fn invitation(app: &App) -> Html {
    html! {
        <div class="panel-body compare-waiting">
            <p><strong>{ "Is this change safe to ship?" }</strong></p>
            <p class="muted">
                { "Keep the current file as the old one, then edit. After each edit you get an example \
                   of every kind of URL that changes verdict, for every crawler, or proof that none \
                   does. No list of URLs is needed." }
            </p>
            { ui::button("Use the current file as the baseline", "primary", take_baseline(app)) }
        </div>
    }
}

/// Markdown for a pull request.
#[component]
fn Export(AppProps { app }: &AppProps) -> Html {
    let copied = use_state_eq(|| None);
    let export = |deliver: Callback<js_sys::Uint8Array>| {
        let listener = app.on(move |app, outcome| match outcome {
            Outcome::Done(reply) => reply.buffers.into_iter().for_each(|text| deliver.emit(text)),
            Outcome::Failed(error) => app.complain(error),
            Outcome::Progress(..) | Outcome::Cancelled => {}
        });
        app.on(move |app, _| {
            if let Some(request) = request(app, worker::Request::Markdown, Summary::MARKDOWN_ROWS) {
                app.send("markdown", request, listener.clone());
            }
        })
    };
    let download = |text| browser::download_buffer("robots-diff.md", &text);
    let remember = copied.setter();
    let copy = app.on(move |app, text: js_sys::Uint8Array| {
        let (remember, fallback) = (remember.clone(), text.clone());
        let done = app.on(move |app, is_copied| match is_copied {
            true => remember.set(Some(app.state.robots.clone())),
            false => download(fallback.clone()),
        });
        browser::copy(&String::from_utf8_lossy(&text.to_vec()), done);
    });
    let is_copied = copied.as_ref().is_some_and(|robots| app.state.robots.is(robots));
    html! {
        <div class="panel-tools">
            <span class="muted" aria-live="polite">{ if is_copied { "Copied" } else { "" } }</span>
            { ui::button("Copy Markdown", "small quiet", export(copy)) }
            { ui::button("Save Markdown", "small quiet", export(download.into())) }
        </div>
    }
}
