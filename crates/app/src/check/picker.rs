//! The crawler combobox. Any text is a crawler, so the list only suggests.

use robots_matcher::{Crawler, Profile};
use web_sys::{Element, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::{App, ui};

#[derive(PartialEq, Properties)]
pub struct CrawlerPickerProps {
    pub app: App,
    #[prop_or_default]
    pub readonly: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct List {
    is_open: bool,
    /// Whether the text narrows the list. It does not until the user types.
    is_filtered: bool,
    active: Option<usize>,
}

#[component]
pub fn CrawlerPicker(CrawlerPickerProps { app, readonly }: &CrawlerPickerProps) -> Html {
    let list = use_state_eq(List::default);
    let id = use_state(|| format!("crawlers-{}", (js_sys::Math::random() * 1e9) as u32));
    let active_node = use_node_ref();
    let scrolled = active_node.clone();
    use_effect_with(list.active, move |_| scroll_to(&scrolled));

    let query = if list.is_filtered { &app.state.crawler } else { "" };
    let found = if list.is_open && !readonly { suggestions(query) } else { Vec::new() };
    let is_open = !found.is_empty();
    let set = {
        let list = list.clone();
        Callback::from(move |next| list.set(next))
    };
    let choose = {
        let set = set.clone();
        app.on(move |app, token: &'static str| {
            app.update(|state| state.crawler = token.into());
            set.emit(List::default());
        })
    };
    let options = found.iter().enumerate().map(|(index, profile)| {
        let node =
            if list.active == Some(index) { active_node.clone() } else { NodeRef::default() };
        option(profile, format!("{}-{index}", *id), list.active == Some(index), node, &choose)
    });
    let options: Html = options.collect();
    let oninput = {
        let set = set.clone();
        app.on(move |app, event: InputEvent| {
            app.update(|state| state.crawler = ui::value_of(&event).into());
            set.emit(List { is_open: true, is_filtered: true, active: None });
        })
    };
    let current = *list;
    let onclick = set.reform(move |event: MouseEvent| {
        if !current.is_open {
            event.target_unchecked_into::<HtmlInputElement>().select();
        }
        List { is_open: true, ..current }
    });
    let onblur = set.reform(|_| List::default());
    let onkeydown = move |event: KeyboardEvent| {
        let chosen = current.active.and_then(|index| found.get(index));
        match chosen.filter(|_| event.key() == "Enter") {
            Some(profile) => choose.emit(profile.token),
            None => set.emit(current.after_key(&event, found.len())),
        }
    };
    html! {
        <div class="picker">
            <label class="field">
                <span>{ "Crawler" }</span>
                <input role="combobox" value={app.state.crawler.clone()} readonly={*readonly}
                    placeholder="A name, or a User-Agent header" aria-autocomplete="list"
                    aria-expanded={if is_open { "true" } else { "false" }}
                    aria-controls={is_open.then(|| id.to_string())}
                    aria-activedescendant={list.active.map(|index| format!("{}-{index}", *id))}
                    spellcheck="false" autocapitalize="off" autocomplete="off"
                    {oninput} {onclick} {onblur} {onkeydown} />
            </label>
            <span class="picker-hint">{ hint(&app.state.crawler) }</span>
            if is_open {
                // Keeps the focus in the input while the list is clicked or scrolled.
                <ul id={id.to_string()} role="listbox" aria-label="Known names" tabindex="-1"
                    onmousedown={|event: MouseEvent| event.prevent_default()}>{ options }</ul>
            }
        </div>
    }
}

impl List {
    fn after_key(self, event: &KeyboardEvent, length: usize) -> Self {
        let length = length.max(1);
        let active = match event.key().as_str() {
            "Enter" | "Escape" => return Self::default(),
            "ArrowDown" => self.active.map_or(0, |index| (index + 1) % length),
            "ArrowUp" => self.active.and_then(|index| index.checked_sub(1)).unwrap_or(length - 1),
            _ => return self,
        };
        event.prevent_default();
        Self { is_open: true, active: Some(active), ..self }
    }
}

/// The crawlers whose name, operator or purpose holds every word of the query.
fn suggestions(query: &str) -> Vec<&'static Profile> {
    Profile::all().filter(|it| ui::has_words(&[it.token, &describe(it)], query)).collect()
}

fn option(
    profile: &'static Profile,
    id: String,
    is_active: bool,
    node: NodeRef,
    choose: &Callback<&'static str>,
) -> Html {
    html! {
        <li ref={node} {id} role="option" aria-selected={if is_active { "true" } else { "false" }}
            onclick={choose.reform(|_| profile.token)}>
            <strong>{ profile.token }</strong>{ " " }<span>{ describe(profile) }</span>
        </li>
    }
}

fn describe(profile: &Profile) -> String {
    format!("{} · {}", profile.operator, profile.purpose.label())
}

fn hint(typed: &str) -> String {
    let crawler = Crawler::identify(typed);
    if !crawler.is_known() {
        "Not a name we know".to_owned()
    } else if crawler.token().len() == typed.trim().len() {
        describe(crawler.profile())
    } else {
        format!("Read as {}", crawler.token())
    }
}

fn scroll_to(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
