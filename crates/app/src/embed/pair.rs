//! Both snippets for a state, ready to copy.

use std::rc::Rc;

use robots_workspace::{embed::Snippets, share::Shared};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{App, ui};

const TOO_LARGE: &str = "This is too large to embed: a snippet stops working past 1 MB. \
    Keep only the lines that make your point.";

#[derive(PartialEq, Properties)]
pub struct SnippetPairProps {
    pub app: App,
    pub shared: Rc<Shared>,
}

#[component]
pub fn SnippetPair(SnippetPairProps { app, shared }: &SnippetPairProps) -> Html {
    let site = app.host().asset_url("./").unwrap_or_default();
    let snippets = use_memo(shared.clone(), |shared| Snippets::new(shared, &site));
    let Some(Snippets { element, iframe }) = &*snippets else {
        return html! { <p class="caution">{ TOO_LARGE }</p> };
    };
    html! {
        <>
            <div class="widget-row">
                <Snippet label="Element" code={element.clone()}
                    advice="For pages that allow scripts. It fits its content." />
                <Snippet label="Iframe" code={iframe.clone()}
                    advice="For course platforms and editors that remove scripts." />
            </div>
            <p class="muted">
                { "Both load the playground from " }<code>{ site }</code>
                { ", which your readers must be able to reach." }
            </p>
        </>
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
    let copying = ui::use_copying(Some(code.clone()));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <div class="stack snippet">
            <label class="field">
                <span>{ *label }{ " snippet" }</span>
                <textarea class="mono" readonly=true rows="6" value={code} {onfocus} />
            </label>
            <p class="muted">{ *advice }</p>
            <div class="row">
                { ui::button(&format!("Copy {}", label.to_ascii_lowercase()), "small", copying.start.reform(drop)) }
                <span role="alert">{ copying.report() }</span>
            </div>
        </div>
    }
}
