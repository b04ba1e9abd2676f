//! The Embed button: a live preview, and the snippets that put it in another page.

use std::{cell::RefCell, rc::Rc};

use robots_workspace::{Role, State, Theme, embed::embeddable, share::Choices};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{SnippetPair, Widget};
use crate::{App, AppProps, outgoing::use_embeddable, ui, use_app};

const THEMES: [(&str, &str); 3] =
    [("auto", "As the page around it"), ("light", "Light"), ("dark", "Dark")];

#[component]
pub fn EmbedButton(AppProps { app }: &AppProps) -> Html {
    let node = use_node_ref();
    let is_open = use_state(|| false);
    let last_edits = use_mut_ref(|| None);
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
            // What is dropped beside the preview must not reach the document behind it.
            <ui::DropZone class="dialog-owner" on_file={Callback::noop()}>
                <dialog ref={node} class="embed" aria-label="Embed in another page"
                    onclose={move |_| closed.set(false)}>
                    if *is_open {
                        <div class="panel-head">
                            <h2>{ "Embed in another page" }</h2>
                            <div class="panel-tools">{ ui::button("Close", "small quiet", close.into()) }</div>
                        </div>
                        <Maker {app} {last_edits} />
                    }
                </dialog>
            </ui::DropZone>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct MakerProps {
    app: App,
    /// The preview as the user last edited it. It outlives the dialog, which one key closes.
    last_edits: Rc<RefCell<Option<Rc<State>>>>,
}

#[component]
fn Maker(MakerProps { app, last_edits }: &MakerProps) -> Html {
    let start = use_memo((), |()| preview_of(&app.state));
    let earlier = use_state(|| last_edits.borrow().clone().filter(|_| start.role() == Role::File));
    let preview = use_app(app, || State::clone(&start));
    let embedded = if start.role() == Role::File {
        preview.state.clone()
    } else {
        // Trying out an exercise must not change the file that it starts from.
        Rc::new(State { embed: preview.state.embed, ..app.state.task() })
    };
    if start.role() == Role::File && preview.state != start {
        last_edits.replace(Some(preview.state.clone()));
    }
    let (shared, review) = use_embeddable(embedded);
    let restore = (*earlier).clone().map(|edited| {
        let onclick = preview.on(move |preview, _| {
            preview.update(|state| *state = State::clone(&edited));
            earlier.set(None);
        });
        html! {
            <div class="notice">
                <p>{ "This preview starts afresh from the page behind it." }</p>
                { ui::button("Restore your last edits", "small", onclick) }
            </div>
        }
    });
    html! {
        <div class="panel-body stack">
            { restore }
            { options(&preview) }
            <ui::DropZone on_file={ui::open_file(&preview, None)}>
                <Widget app={preview.clone()} {start} />
            </ui::DropZone>
            { review }
            <SnippetPair {app} {shared} />
        </div>
    }
}

/// What readers will see. The file and the URL stay as typed, so that the review can speak of them.
fn preview_of(state: &State) -> State {
    let embedded = embeddable(state, Choices::AS_WRITTEN).state;
    match state.role() {
        Role::File => State { robots: state.robots.clone(), url: state.url.clone(), ..embedded },
        Role::Exercise | Role::Attempt => embedded.attempt(),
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
            if preview.state.role() == Role::File { { ui::checkbox("Read-only", embed.readonly, lock) } }
        </div>
    }
}
