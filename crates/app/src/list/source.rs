//! The one place to paste or drop.

use std::rc::Rc;

use js_sys::{Array, JsString, Uint8Array};
use robots_audit::{
    list::{ListError, MAX_INPUT_BYTES, Query, SourceOptions, session::Summary},
    log::is_any_log,
};
use robots_report::sentence::{number, quote};
use robots_workspace::View;
use wasm_bindgen::prelude::*;
use web_sys::File;
use yew::prelude::*;

use super::attached::{self, Attachment};
use crate::{App, Field, browser, editor::Editor, ui};

/// A longer paste is treated as a file: nobody edits it by hand, and it would swell every draft.
const LONGEST_EDITED_PASTE: u32 = 1 << 20;

const HINT: &str = "Paste URLs, one on each line, or a sitemap or table. Or drop a file here.";

pub fn panel(app: &App) -> Html {
    let has_links = app.state.html.contains("href") || app.state.html.contains("HREF");
    let page_links = app.on(|app, _| {
        // The doctype marks a bare fragment as HTML, and adds no line.
        let page = ["<!doctype html>", &app.state.html].concat();
        attach(app, "Links of the pasted page", page.as_bytes().into());
    });
    let (file, removed) = (attached::current_file(app), app.attached().read().removed.clone());
    let tools = html! {
        <div class="panel-tools">
            if let Some(file) = removed {
                { ui::button(&format!("Bring back “{}”", file.name), "small quiet", bring_back(app, file.clone())) }
            }
            if file.is_none() { { ui::undo_buttons(app, &[Field::Urls]) } }
            if has_links { { ui::button("Use the page’s links", "small quiet", page_links) } }
            { ui::file_button("Open", "Open a list, sitemap or log", app.on(|app, file| open_file(app, &file))) }
        </div>
    };
    let body = match file {
        Some(file) => attachment(app, &file),
        None => html! {
            <div onpaste={app.on(divert_paste)}>
                <Editor {app} field={Field::Urls} placeholder={HINT} />
            </div>
        },
    };
    ui::panel("URLs", tools, body)
}

/// Shows a list, a sitemap or a log in this view, wherever the file was given.
pub fn open_file(app: &App, file: &File) {
    if app.state.view != View::List {
        app.show(View::List);
    }
    let name = quote(file.name().as_bytes());
    if file.size() > MAX_INPUT_BYTES as f64 {
        return refuse(app, &name, &ListError::TooLarge.to_string());
    }
    let done = app.on(move |app, bytes: Option<Uint8Array>| match bytes {
        Some(bytes) => attach(app, &name, bytes),
        None => refuse(app, &name, "The browser could not read it."),
    });
    browser::read_bytes(file, done);
}

/// Runs after each render: keeps a new file that the worker took, and lets go of one it refused.
pub fn settle(app: &App, is_done: bool, error: Option<String>) {
    let candidate = app.attached().read().candidate.clone();
    if let Some((file, error)) = candidate.as_ref().zip(error) {
        attached::change(app, |view| view.candidate = None);
        refuse(app, &file.name, &error);
    } else if let Some(file) = candidate.filter(|_| is_done) {
        let file = Attachment { hides: app.state.list.urls.clone(), ..file };
        attached::change(app, |view| {
            (view.removed, view.candidate) = (view.file.replace(file), None)
        });
    }
}

/// Menus for the site and the column, where the list offers more than one.
pub fn choices(app: &App, summary: &Summary) -> Html {
    let menu = |label, values: &[String], field: fn(&mut SourceOptions) -> &mut String| {
        let mut options: Vec<_> = values.iter().map(|it| (it.as_str(), it.as_str())).collect();
        options.sort_unstable();
        let choose = app.on(move |app, value| attached::choose(app, |it| *field(it) = value));
        (values.len() > 1).then(|| ui::select(label, &options, &values[0], choose))
    };
    html! {
        <div class="list-choices">
            { for menu("This robots.txt belongs to", &summary.sites, |it| &mut it.site) }
            { for menu("Column", &summary.columns, |it| &mut it.column) }
        </div>
    }
}

fn attachment(app: &App, file: &Attachment) -> Html {
    let remove = app.on(|app, _| {
        attached::change(app, |view| view.removed = view.candidate.take().or(view.file.take()));
    });
    let kilobytes = number(file.bytes.length().div_ceil(1000).into());
    html! {
        <div class="panel-body list-file">
            <p>
                <strong>{ &file.name }</strong>
                <span class="muted">{ kilobytes }{ " KB, in this tab only: no draft or link holds it." }</span>
            </p>
            { ui::button("Remove", "small", remove) }
        </div>
    }
}

fn bring_back(app: &App, file: Attachment) -> Callback<MouseEvent> {
    app.on(move |app, _| attach(app, &file.name, file.bytes.clone()))
}

/// Takes a log, or a long text, as a file. The long one never enters this module's memory.
fn divert_paste(app: &App, event: Event) {
    let text = event.unchecked_ref::<Paste>().clipboard().and_then(|it| it.text("text/plain").ok());
    let is_file = |text: &JsString| {
        text.length() > LONGEST_EDITED_PASTE || is_any_log(String::from(text).as_bytes())
    };
    let Some(text) = text.filter(is_file) else { return };
    if let Ok(file) = File::new_with_str_sequence(&Array::of1(&text), "Pasted text") {
        event.prevent_default();
        open_file(app, &file);
    }
}

fn attach(app: &App, name: &str, bytes: Uint8Array) {
    attached::change(app, |view| {
        view.candidate = Some(Attachment { name: name.to_owned(), bytes, hides: Rc::default() });
        view.query = Query::default();
    });
}

fn refuse(app: &App, name: &str, why: &str) {
    app.complain(format!(
        "“{name}” was not opened. {} What you had is unchanged.",
        why.replace('`', "")
    ));
}

// web-sys would copy the pasted text into a `String`.
#[wasm_bindgen]
extern "C" {
    type Paste;
    type PastedData;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard(this: &Paste) -> Option<PastedData>;

    #[wasm_bindgen(method, catch, js_name = getData)]
    fn text(this: &PastedData, format: &str) -> Result<JsString, JsValue>;
}
