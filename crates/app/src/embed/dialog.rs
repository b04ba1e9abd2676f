//! The Embed button: a live preview, and the snippets that put it in another page.

use std::rc::Rc;

use robots_state::{State, Theme};
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::learn;
use super::{
    Widget,
    snippet::{Snippets, embeddable},
};
use crate::{App, AppProps, browser, ui, use_app};

const THEMES: [(&str, &str); 3] =
    [("auto", "As the page around it"), ("light", "Light"), ("dark", "Dark")];

#[component]
pub fn EmbedButton(AppProps { app }: &AppProps) -> Html {
    let node = use_node_ref();
    let is_open = use_state(|| false);
    let opened = node.clone();
    use_effect_with(*is_open, move |&is_open| {
        if let Some(dialog) = opened.cast::<HtmlDialogElement>().filter(|_| is_open) {
            let _ = dialog.show_modal();
        }
    });
    let (opening, closed, closing) = (is_open.clone(), is_open.clone(), node.clone());
    let close = move |_| closing.cast::<HtmlDialogElement>().iter().for_each(|it| it.close());
    html! {
        <>
            { ui::button("Embed", "", Callback::from(move |_| opening.set(true))) }
            <dialog ref={node} class="embed" aria-label="Embed in another page"
                onclose={move |_| closed.set(false)}>
                if *is_open {
                    <div class="panel-head">
                        <h2>{ "Embed in another page" }</h2>
                        <div class="panel-tools">{ ui::button("Close", "small quiet", close.into()) }</div>
                    </div>
                    <Maker {app} />
                }
            </dialog>
        </>
    }
}

#[component]
fn Maker(AppProps { app }: &AppProps) -> Html {
    let start = use_memo((), |()| embeddable(&app.state));
    let preview = use_app(app, || State::clone(&start));
    let site = app.host().asset_url("./").unwrap_or_default();
    // Trying out an exercise must not change the file that it starts from.
    let shown = match learn::is_embedded(&start) {
        true => Rc::new(State { embed: preview.state.embed, ..State::clone(&start) }),
        false => preview.state.clone(),
    };
    let snippets = use_memo(shown, |state| Snippets::new(state, &site));
    html! {
        <div class="panel-body stack">
            { options(&preview) }
            <Widget app={preview} {start} />
            if let Some(Snippets { element, iframe }) = &*snippets {
                <div class="widget-row">
                    <Snippet label="Element" code={element.clone()}
                        advice="For pages that allow scripts. It takes their theme and fits its content." />
                    <Snippet label="Iframe" code={iframe.clone()}
                        advice="For course platforms and editors that remove scripts." />
                </div>
                <p class="muted">
                    { "A snippet holds what the preview shows, and no cookie or other header. It loads the playground from " }
                    <code>{ site }</code>
                    { ", which your readers must be able to reach." }
                </p>
            } else {
                <p class="caution">{ "This is too large to embed: a snippet stops working past 1 MB. Keep only the lines that make your point." }</p>
            }
        </div>
    }
}

fn options(preview: &App) -> Html {
    let embed = preview.state.embed;
    let choose_theme = preview.on(|app, id: String| {
        let theme = Theme::ALL.into_iter().find(|theme| theme.id() == id);
        app.update(|state| state.embed.theme = theme.unwrap_or_default());
    });
    let lock = preview.on(|app, readonly| app.update(|state| state.embed.readonly = readonly));
    html! {
        <div class="row embed-options">
            { ui::select("Theme", &THEMES, embed.theme.id(), choose_theme) }
            if !learn::is_embedded(&preview.state) { { ui::checkbox("Read-only", embed.readonly, lock) } }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SnippetProps {
    label: &'static str,
    advice: &'static str,
    code: AttrValue,
}

#[component]
fn Snippet(SnippetProps { label, advice, code }: &SnippetProps) -> Html {
    let copied = use_state(|| None);
    let (report, text) = (copied.clone(), code.clone());
    let copy = move |_| {
        let (report, copied) = (report.clone(), text.clone());
        browser::copy(&text, Callback::from(move |done| report.set(Some((copied.clone(), done)))));
    };
    let outcome = match &*copied {
        Some((text, true)) if text == code => "Copied",
        Some((text, false)) if text == code => {
            "The browser refused the clipboard. Copy it by hand."
        }
        _ => "",
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <div class="stack snippet">
            <label class="field">
                <span>{ *label }{ " snippet" }</span>
                <textarea class="mono" readonly=true rows="6" value={code} {onfocus} />
            </label>
            <p class="muted">{ *advice }</p>
            <div class="row">
                { ui::button(&format!("Copy {}", label.to_ascii_lowercase()), "small", copy.into()) }
                <span role="alert">{ outcome }</span>
            </div>
        </div>
    }
}
