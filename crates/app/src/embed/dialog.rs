//! The Embed button: a live preview, and the snippets that put it in another page.

use std::rc::Rc;

use robots_state::{State, Theme};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{SnippetPair, Widget, embeddable};
use crate::{App, AppProps, learn, ui, use_app};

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
    // Trying out an exercise must not change the file that it starts from.
    let shown = match learn::is_embedded(&start) {
        true => Rc::new(State { embed: preview.state.embed, ..State::clone(&start) }),
        false => preview.state.clone(),
    };
    html! {
        <div class="panel-body stack">
            { options(&preview) }
            <Widget app={preview} {start} />
            <SnippetPair {app} state={shown} />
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
