//! The Compare view, and the edits that allow or block one URL. The worker does the comparing.

mod change_verdict;
mod changes;
mod pins;
mod summary;

pub use change_verdict::ChangeVerdict;
use yew::prelude::*;

use crate::{App, AppProps, Field, check::robots_panel, editor::Editor, ui};

/// The worker's name for this feature.
const FEATURE: &str = "compare";

const BASELINE_HINT: &str = "Paste the file as it is live now, or drop it.";

#[component]
pub fn CompareView(AppProps { app }: &AppProps) -> Html {
    // The pins are asked for first, so that they never wait for a long comparison.
    let pins = pins::use_pins(app);
    let changes = changes::use_changes(app);
    let diff = changes.job.reply.as_ref().map(|diff| &diff.exact);
    html! {
        <div class="compare">
            <div class="compare-status">
                { summary::banner(app, "Comparison", diff.map(|it| (it.tone, &it.headline)), changes.job.busy) }
                { summary::banner(app, "Pins", pins.reply.as_ref().map(|it| (it.tone, &it.headline)), pins.busy) }
            </div>
            <div class="column">
                { robots_panel(app) }
                { baseline_panel(app) }
            </div>
            <div class="column">
                { changes::panel(app, &changes) }
                { pins::panel(app, &pins) }
            </div>
        </div>
    }
}

fn baseline_panel(app: &App) -> Html {
    let open = ui::open_file(app, Some(Field::Baseline));
    let clear = app.on(|app, _| app.update(|state| state.compare.baseline = None));
    let swap = app.on(|app, _| {
        app.update(|state| {
            if let Some(baseline) = &mut state.compare.baseline {
                std::mem::swap(baseline, &mut state.robots);
            }
        });
    });
    let tools = html! {
        <div class="panel-tools">
            { ui::undo_buttons(app, &[Field::Baseline]) }
            if app.state.compare.baseline.is_some() {
                { ui::button("Use current", "small quiet", take_baseline(app)) }
                { ui::button("Swap", "small quiet", swap) }
                { ui::button("Clear", "small quiet", clear) }
            }
            { ui::file_button("Open", "Open the old file", open.clone()) }
        </div>
    };
    let editor = html! { <Editor {app} field={Field::Baseline} placeholder={BASELINE_HINT} /> };
    html! {
        <ui::DropZone class="baseline-panel" on_file={open}>
            { ui::panel(Field::Baseline.label(), tools, editor) }
        </ui::DropZone>
    }
}

fn take_baseline(app: &App) -> Callback<MouseEvent> {
    app.on(|app, _| app.replace(Field::Baseline, app.state.robots.clone()))
}

/// Explains one URL for one crawler in the Check view. It is no link, as no address leads there.
fn explain_button(app: &App, content: Html, url: &str, crawler: &str) -> Html {
    let (url, crawler) = (url.to_owned(), crawler.to_owned());
    let onclick = app.on(move |app, _| app.open_check(Some(&url), Some(&crawler)));
    html! { <button type="button" class="as-link" title="See why" {onclick}>{ content }</button> }
}
