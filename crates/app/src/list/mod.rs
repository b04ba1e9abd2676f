//! The URL list view. The worker holds the rows; this asks for what is on screen and draws it.

mod attached;
mod crawlers;
mod export;
mod live;
mod panel;
mod rows;
mod source;
mod summaries;

pub use attached::{Attached, pasted_list_options, source_options, with_list};
pub use live::{LiveFile, live_address};
use robots_audit::list::session::{self, Setup, Summary};
pub use source::open_file;
use yew::prelude::*;

use crate::{
    App, AppProps,
    check::robots_panel,
    ui,
    worker::{Job, Request, use_job},
};
use panel::Run;

/// The worker's name for this feature.
const FEATURE: &str = "list";

#[component]
pub fn ListView(AppProps { app }: &AppProps) -> Html {
    let request = check_request(app);
    let is_stopped = request.is_some() && app.attached().read().stopped == request;
    let job = use_job::<Summary>(app, "check", request.filter(|_| !is_stopped));
    let (settled, is_done, error) =
        (app.clone(), job.reply.is_some() && !job.busy, job.error.clone());
    use_effect(move || source::settle(&settled, is_done, error));
    html! {
        <ui::DropZone class="list" on_file={ui::open_file(app, None)}>
            { crawlers::choice(app, job.reply.as_ref().is_some_and(|it| it.is_log)) }
            <div class="column list-inputs">
                { source::panel(app) }
                { robots_panel(app) }
            </div>
            <div class="column list-results">
                { if is_stopped { stopped(app) } else { results(app, &job) } }
            </div>
        </ui::DropZone>
    }
}

fn check_request(app: &App) -> Option<Request> {
    let setup = Setup {
        crawlers: crawlers::chosen(app),
        dialect: app.state.dialect.to_string(),
        status: app.state.status.to_string(),
        source: source_options(app),
    };
    let request = Request::new(FEATURE, &session::Request::Check(setup));
    with_list(app, request.with(app.state.robots.clone()))
}

fn results(app: &App, job: &Job<Summary>) -> Html {
    let bar = job.busy.then(|| progress(app, "Checking", job.progress));
    let Some(summary) = &job.reply else {
        return html! {
            <div class="panel panel-body list-waiting">
                if let Some(error) = &job.error {
                    <p class="caution" role="alert">{ error }</p>
                } else if job.busy {
                    { for bar }
                } else {
                    { invitation(app) }
                }
            </div>
        };
    };
    let run = Run(summary.clone());
    let title = if summary.is_log { "Crawlers in this log" } else { "Results" };
    let body = html! {
        <>
            { for bar }
            <div class="list-answer" aria-busy={job.busy.then_some("true")}>
                <div class="panel-body stack" role="status" aria-label="Counts">
                    { ui::sentences(app, "list-headlines", &summary.headlines) }
                    { ui::sentences(app, "list-warnings", &summary.warnings) }
                    { ui::sentences(app, "list-notes", &summary.notes) }
                </div>
                if summary.is_log {
                    <summaries::Log {app} run={run.clone()} />
                } else {
                    { source::choices(app, summary) }
                    <rows::Rows {app} run={run.clone()} />
                }
            </div>
        </>
    };
    html! {
        <>
            { ui::panel(title, html! { <export::Buttons {app} is_log={summary.is_log} /> }, body) }
            if !summary.is_log { { summaries::folded(app, &run) } }
        </>
    }
}

/// It stays out of sight for a moment, so that a short run does not flash.
fn progress(app: &App, doing: &'static str, progress: Option<(u32, u32)>) -> Html {
    let cancel = app.on(|app, _| {
        app.cancel(FEATURE);
        let request = check_request(app);
        attached::change(app, |view| view.stopped = request);
    });
    let (done, total) = progress.map(|(done, total)| (done.to_string(), total.to_string())).unzip();
    html! {
        <div class="list-progress">
            <span>{ doing }{ "…" }</span>
            <progress aria-label={doing} value={done} max={total} />
            { ui::button("Cancel", "small", cancel) }
        </div>
    }
}

fn stopped(app: &App) -> Html {
    let again = app.on(|app, _| attached::change(app, |view| view.stopped = None));
    html! {
        <div class="panel panel-body list-waiting">
            <p role="status">{ "Cancelled. Your list is still here." }</p>
            { ui::button("Run again", "", again) }
        </div>
    }
}

fn invitation(app: &App) -> Html {
    const EXAMPLE: &str = include_str!("../../../../www/examples/urls.txt");
    let fill = app.on(|app, _| app.update(|state| state.list.urls = EXAMPLE.into()));
    html! {
        <>
            <h2>{ "Test a whole site at once" }</h2>
            <p class="muted">
                { "Paste URLs, or drop a sitemap, a CSV from Search Console or Screaming Frog, or an \
                   access log. Gzipped files work too." }
            </p>
            { ui::button("Try a sample list", "", fill) }
        </>
    }
}
