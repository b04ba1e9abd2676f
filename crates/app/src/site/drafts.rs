//! The menu of drafts that this browser keeps.

use js_sys::Array;
use robots_report::sentence::quote;
use robots_state::State;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::menu_item;
use crate::{App, AppProps, browser};

/// What a draft is listed as.
pub fn draft_title(state: &State) -> String {
    let or = |text: &str, blank| {
        if text.is_empty() { String::from(blank) } else { quote(text.as_bytes()) }
    };
    format!("{} on {}", or(&state.crawler, "No crawler"), or(&state.url, "no URL"))
}

#[component]
pub fn Menu(AppProps { app }: &AppProps) -> Html {
    let drafts = use_state(Array::new);
    let (host, listed) = (app.host().clone(), drafts.clone());
    use_effect_with((), move |()| {
        let show = move |list: Option<JsValue>| {
            listed.set(list.map_or_else(Array::new, JsCast::unchecked_into))
        };
        if let Ok(promise) = host.list_drafts() {
            browser::settle(&promise, show.into());
        }
    });
    html! {
        <>
            { for drafts.iter().map(|draft| item(app, &draft.unchecked_into())) }
            <div class="menu-foot">
                <p>{ "Your work is saved as you type, in this browser only." }</p>
                if drafts.length() > 0 {
                    <button type="button" class="button small" popovertarget="drafts"
                        onclick={app.on(|app, _| drop(app.host().delete_drafts()))}>
                        { "Delete all drafts" }
                    </button>
                }
            </div>
        </>
    }
}

fn item(app: &App, draft: &Array) -> Html {
    let [id, title, time] = [0, 1, 2].map(|index| draft.get(index).as_string().unwrap_or_default());
    menu_item("drafts", &title, &time, app.on(move |app, _| drop(app.host().open_draft(&id))))
}
