//! The URL field and the editors' panels.

use robots_report::sentence::count;
use robots_workspace::editing::Step;
use yew::prelude::*;

use crate::{
    App, AppProps, Field, browser,
    editor::Editor,
    extras::Extra,
    ui::{self, DropZone},
};

const ROBOTS_HINT: &str = "Paste a robots.txt here, or drop the file.";
const HTML_HINT: &str = "Optional. Paste meta tags or the page’s whole source.";
const HEADERS_HINT: &str = "Optional. Paste X-Robots-Tag lines, or all that curl -I prints.";

pub fn url_field(app: &App, readonly: bool) -> Html {
    let oninput = app.on(|app, event: InputEvent| {
        app.write(Field::Url, ui::value_of(&event).as_str().into(), Step::Typing);
    });
    html! {
        <label class="field url-field">
            <span>{ "URL" }</span>
            <input class="mono" value={app.state.url.clone()} {oninput} {readonly} inputmode="url"
                placeholder="https://example.com/page, or only /page" spellcheck="false"
                autocapitalize="off" autocomplete="off" />
        </label>
    }
}

/// The robots.txt editor with its tools and findings.
pub fn robots_panel(app: &App) -> Html {
    let open = ui::open_file(app, Some(Field::Robots));
    let download = app.on(|app, _| browser::download("robots.txt", &app.state.robots));
    let tools = html! {
        <>
            if !app.is_paused() {
                <span class="muted">{ count(app.robots().line_count() as usize, "line") }</span>
            }
            <div class="panel-tools">
                { ui::undo_buttons(app, &[Field::Robots]) }
                { ui::file_button("Open", "Open a file", open.clone()) }
                { ui::button("Download", "small quiet", download) }
            </div>
        </>
    };
    html! {
        <DropZone class="robots-panel" on_file={open}>
            { ui::panel("robots.txt", tools, editor(app, Field::Robots, ROBOTS_HINT)) }
        </DropZone>
    }
}

/// The page's HTML and its headers, one at a time.
#[component]
pub fn PagePanel(AppProps { app }: &AppProps) -> Html {
    let shown = use_mut_ref(|| Field::Html);
    if let Some(wanted @ (Field::Html | Field::Headers)) = app.wanted_editor() {
        shown.replace(wanted);
    }
    let field = *shown.borrow();
    let tab = |tab: Field| {
        let shown = shown.clone();
        let onclick = app.on(move |app, _| {
            shown.replace(tab);
            app.redraw();
        });
        let class = classes!("tab", (!tab.get(&app.state).is_empty()).then_some("filled"));
        let pressed = if tab == field { "true" } else { "false" };
        html! { <button type="button" {class} aria-pressed={pressed} {onclick}>{ tab.label() }</button> }
    };
    let open = ui::open_file(app, Some(field));
    html! {
        <DropZone class="panel page-panel" on_file={open.clone()}>
            <div class="panel-head">
                { tab(Field::Html) }
                { tab(Field::Headers) }
                <div class="panel-tools">
                    { ui::undo_buttons(app, &[field]) }
                    { ui::file_button("Load", "Load a saved page or headers", open) }
                </div>
            </div>
            { editor(app, field, if field == Field::Html { HTML_HINT } else { HEADERS_HINT }) }
        </DropZone>
    }
}

fn editor(app: &App, field: Field, placeholder: &'static str) -> Html {
    let editor = html! {
        <div key={field.label()}>
            <Editor {app} {field} {placeholder} />
            { app.extra(Extra::Findings(field)) }
        </div>
    };
    [editor].into_iter().collect()
}
