//! The Check view: one crawler, one URL, the verdict and why. The widget is built from its parts.

mod answer;
mod inputs;
mod picker;
mod question;

pub use answer::{decision_cells, outcome_cells, steps, verdict};
pub use inputs::{PagePanel, robots_panel, url_field};
pub use picker::CrawlerPicker;
pub use question::Question;
use yew::prelude::*;

use crate::{AppProps, compare::ChangeVerdict, list::LiveFile, ui};

#[component]
pub fn CheckView(AppProps { app }: &AppProps) -> Html {
    let report = app.verdict();
    html! {
        <div class="check">
            <Question {app} has_crawler=true />
            <div class="column inputs">
                { robots_panel(app) }
                <PagePanel {app} />
                if !app.session().paused { <LiveFile {app} /> }
            </div>
            <div class="column results">
                { verdict(app, html! { <ChangeVerdict {app} /> }) }
                if let Ok(report) = &*report {
                    <div class="panel facts">
                        { decision_cells(app, report) }
                        { outcome_cells(app, report) }
                    </div>
                    { ui::panel("Why", Html::default(), steps(app, &report.steps)) }
                }
            </div>
        </div>
    }
}
