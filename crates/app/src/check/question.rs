//! The crawler, the URL and the two settings that most questions do without.

use robots_matcher::DialectId;
use yew::prelude::*;

use super::{CrawlerPicker, url_field};
use crate::{App, ui};

const STATUSES: [(&str, &str); 8] = [
    ("", "200: the file is served"),
    ("redirect-loop", "A redirect loop"),
    ("401", "401 Unauthorized"),
    ("403", "403 Forbidden"),
    ("404", "404 Not Found"),
    ("429", "429 Too Many Requests"),
    ("500", "5xx: a server error"),
    ("no-answer", "No answer"),
];

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub app: App,
    /// Whether the question is about one crawler, which the user picks.
    pub has_crawler: bool,
}

#[component]
pub fn Question(QuestionProps { app, has_crawler }: &QuestionProps) -> Html {
    let asked = use_state(|| false);
    // A setting that changes the answer is never out of sight.
    let is_in_force =
        !app.state.status.is_empty() || (*has_crawler && !app.state.dialect.is_empty());
    let is_open = *asked || is_in_force;
    let keep_open = asked.clone();
    html! {
        <div class="question">
            if *has_crawler { <CrawlerPicker {app} /> }
            { url_field(app, false) }
            <button type="button" class="button menu" disabled={is_in_force}
                aria-expanded={if is_open { "true" } else { "false" }}
                onclick={move |_| asked.set(!is_open)}>{ "Settings" }</button>
            if is_open {
                <div class="settings" onfocusin={move |_| keep_open.set(true)}>
                    if *has_crawler { { dialects(app) } }
                    { statuses(app) }
                </div>
            }
        </div>
    }
}

fn dialects(app: &App) -> Html {
    let mut options = vec![("", "The crawler’s own rules")];
    options.extend(DialectId::ALL.map(|id| (id.name(), id.title())));
    let choose = app.on(|app, id: String| app.update(|state| state.dialect = id.into()));
    ui::select("Dialect", &options, &app.state.dialect, choose)
}

fn statuses(app: &App) -> Html {
    let choose = app.on(|app, status: String| app.update(|state| state.status = status.into()));
    ui::select("Status of robots.txt", &STATUSES, &app.state.status, choose)
}
