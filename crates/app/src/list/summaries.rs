//! Folders, rules and dynamic URLs, folded away until wanted; and the tables of a log.

use robots_audit::{
    export::GridRow,
    list::session::{Panel, Part},
};
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::{
    crawlers,
    panel::{Run, RunProps, table, use_panel},
};
use crate::{App, browser, ui};

pub fn folded(app: &App, run: &Run) -> Html {
    html! {
        <div class="panel list-more">
            <Fold title="Folders" hint="The blocked share of each">
                <Folders {app} run={run.clone()} />
            </Fold>
            <Fold title="Rules" hint="How many URLs each one decides">
                <Rules {app} run={run.clone()} />
            </Fold>
            <Fold title="Dynamic URLs" hint="The parameters that multiply them">
                <Parameters {app} run={run.clone()} />
            </Fold>
        </div>
    }
}

#[component]
pub fn Log(props: &RunProps) -> Html {
    let crawlers = use_panel(props, "crawlers", Some(Part::Crawlers));
    let forbidden = use_panel(props, "forbidden", Some(Part::ForbiddenRequests));
    html! {
        <>
            { table(&props.app, "Crawlers that came", crawlers.as_deref(), &|_, name| name) }
            { table(&props.app, "Forbidden requests", forbidden.as_deref(), &|_, path| path) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    title: &'static str,
    hint: &'static str,
    /// Mounted, and so worked out, only while open.
    children: Html,
}

#[component]
fn Fold(props: &FoldProps) -> Html {
    let is_open = use_state_eq(|| false);
    let toggled = is_open.setter();
    let ontoggle =
        move |it: Event| toggled.set(it.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <details {ontoggle}>
            <summary><strong>{ props.title }</strong>{ " " }<span class="muted">{ props.hint }</span></summary>
            if *is_open { { props.children.clone() } }
        </details>
    }
}

#[component]
fn Folders(props: &RunProps) -> Html {
    let (crawler, menu) = use_crawler(&props.app);
    let open = use_state(|| vec!["/".to_owned()]);
    let tree = use_panel(props, "folders", Some(Part::Folders { crawler, open: open.to_vec() }));
    let name = |row: &GridRow, words: Html| {
        let indent = (0..row.depth).map(|_| html! { <span class="list-indent" /> });
        let is_open = if open.contains(&row.key) { "true" } else { "false" };
        html! {
            <div class="list-folder">
                { for indent }
                if row.key.is_empty() {
                    <span class="list-leaf">{ words }</span>
                } else {
                    <button type="button" aria-expanded={is_open} onclick={toggle(&open, &row.key)}>{ words }</button>
                }
            </div>
        }
    };
    html! { <>{ menu }{ table(&props.app, "Folders", tree.as_deref(), &name) }</> }
}

#[component]
fn Rules(props: &RunProps) -> Html {
    let (crawler, menu) = use_crawler(&props.app);
    let rules = use_panel(props, "rules", Some(Part::Rules { crawler }));
    html! { <>{ menu }{ table(&props.app, "Rules", rules.as_deref(), &|_, rule| rule) }</> }
}

#[component]
fn Parameters(props: &RunProps) -> Html {
    let ticked = use_state(Vec::new);
    let parameters = use_panel(props, "parameters", Some(Part::Parameters));
    let listed = parameters.iter().flat_map(|panel| &panel.grid.rows).map(|row| &row.key);
    let names: Vec<String> = listed.filter(|name| ticked.contains(*name)).cloned().collect();
    let folding = use_panel(props, "folding", (!names.is_empty()).then_some(Part::Folding(names)));
    let name = |row: &GridRow, words: Html| {
        html! {
            <label class="checkbox">
                <input type="checkbox" checked={ticked.contains(&row.key)} onchange={toggle(&ticked, &row.key)} />
                { words }
            </label>
        }
    };
    html! {
        <>
            { table(&props.app, "Parameters", parameters.as_deref(), &name) }
            <div aria-live="polite">{ for folding.map(|it| offer(&props.app, &it)) }</div>
        </>
    }
}

fn offer(app: &App, folding: &Panel) -> Html {
    let lines = format!("{}\n", folding.text);
    let copied = app.on(|app, is_copied: bool| {
        if !is_copied {
            app.complain("The browser refused to copy. Select the lines instead.".to_owned());
        }
    });
    let copy = Callback::from(move |_| browser::copy(&lines, copied.clone()));
    html! {
        <div class="panel-body stack list-offer">
            { ui::sentences(app, "stack", &folding.notes) }
            <div class="row"><pre>{ &folding.text }</pre>{ ui::button("Copy these lines", "small", copy) }</div>
        </div>
    }
}

/// The place of the crawler to sum up for, and a menu if there is a choice.
#[hook]
fn use_crawler(app: &App) -> (usize, Html) {
    let picked = use_state(String::new);
    let names = crawlers::chosen(app);
    let place = names.iter().position(|name| *name == *picked).unwrap_or(0);
    let options: Vec<_> = names.iter().map(|name| (name.as_str(), name.as_str())).collect();
    let menu = ui::select("For", &options, &names[place], Callback::from(move |it| picked.set(it)));
    (place, html! { if names.len() > 1 { <div class="list-choices">{ menu }</div> } })
}

/// Adds a key to a set, or takes it out.
fn toggle<E>(keys: &UseStateHandle<Vec<String>>, key: &str) -> Callback<E> {
    let (keys, key) = (keys.clone(), key.to_owned());
    Callback::from(move |_| {
        let mut next: Vec<String> = keys.iter().filter(|it| **it != key).cloned().collect();
        next.extend((next.len() == keys.len()).then(|| key.clone()));
        keys.set(next);
    })
}
