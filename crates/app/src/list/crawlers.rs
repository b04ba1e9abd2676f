//! The crawlers that a list is checked for: the one in every view, and any more.

use std::rc::Rc;

use robots_matcher::Profile;
use robots_workspace::State;
use yew::prelude::*;

use crate::{App, check::CrawlerPicker, ui};

/// Each is a column, and a verdict in the worker's memory for every URL.
const MOST_CRAWLERS: usize = 12;

pub fn chosen(app: &App) -> Vec<String> {
    [app.state.crawler.to_string()].into_iter().chain(further(app).cloned()).collect()
}

/// A log has its own crawlers, each read by its own rules.
pub fn choice(app: &App, is_log: bool) -> Html {
    let status = setting_chip(app, "Status of robots.txt", |state| &mut state.status);
    if is_log {
        return html! { <div class="question">{ status }</div> };
    }
    let chosen = chosen(app);
    let is_free = |token: &&str| !chosen.iter().any(|it| it.eq_ignore_ascii_case(token));
    let mut options = vec![("", "Choose…")];
    options.extend(Profile::all().map(|it| it.token).filter(is_free).map(|token| (token, token)));
    let add = app.on(|app, token| app.update(|state| state.list.crawlers.push(token)));
    html! {
        <div class="question">
            <CrawlerPicker {app} />
            if chosen.len() < MOST_CRAWLERS { { ui::select("Add another", &options, "", add) } }
            <div class="row list-crawlers">
                { for further(app).map(|token| crawler_chip(app, token)) }
                { status }
                { setting_chip(app, "Dialect", |state| &mut state.dialect) }
            </div>
        </div>
    }
}

fn further(app: &App) -> impl Iterator<Item = &String> {
    let is_further = |token: &&String| !token.eq_ignore_ascii_case(app.state.crawler.trim());
    app.state.list.crawlers.iter().filter(is_further).take(MOST_CRAWLERS - 1)
}

fn crawler_chip(app: &App, token: &str) -> Html {
    let removed = token.to_owned();
    let remove = move |app: &App, _| app.update(|it| it.list.crawlers.retain(|it| *it != removed));
    chip(token, app.on(remove))
}

/// A setting of the Check view changes these answers too, so it is never out of sight.
fn setting_chip(app: &App, name: &str, field: fn(&mut State) -> &mut Rc<str>) -> Html {
    let value = field(&mut State::clone(&app.state)).clone();
    if value.is_empty() {
        return Html::default();
    }
    let reset = app.on(move |app, _| app.update(|state| *field(state) = "".into()));
    chip(&format!("{name}: {value}"), reset)
}

fn chip(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="chip" aria-label={format!("Remove {label}")} onclick={ui::once(onclick)}>
            { label }<span class="muted">{ "×" }</span>
        </button>
    }
}
