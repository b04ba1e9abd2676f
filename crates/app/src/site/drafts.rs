//! The menu of the user's own documents, which the page calls drafts.

use robots_workspace::{Action, Destination, Id, Listed, Role};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{App, AppProps, ui};

/// The draft whose name is being typed.
type Renaming = UseStateHandle<Option<Id>>;

#[component]
pub fn Menu(AppProps { app }: &AppProps) -> Html {
    let refreshed = app.clone();
    use_effect_with((), move |()| refreshed.dispatch(Action::Refresh));
    let renaming = use_state(|| None);
    let library = app.tab().library();
    let about = match app.tab().refusal() {
        Some(_) => "Some of this could not be saved, and is kept only until you close this tab.",
        None if library.is_empty() => {
            "A file becomes a draft once you edit it. Drafts stay in this browser."
        }
        None => "Drafts are saved as you type, in this browser only, until you delete them.",
    };
    let delete_all = app.on(|app, _| app.dispatch(Action::DeleteAll));
    html! {
        <>
            <ul class="drafts">{ for library.iter().map(|draft| row(app, draft, &renaming)) }</ul>
            <div class="menu-foot">
                <p>{ about }</p>
                if !library.is_empty() {
                    <button type="button" class="button small" popovertarget="drafts" onclick={ui::once(delete_all)}>
                        { "Delete all drafts" }
                    </button>
                }
            </div>
        </>
    }
}

/// A deleted draft keeps its row, and its button keeps the focus as it turns into Restore.
fn row(app: &App, draft: &Listed, renaming: &Renaming) -> Html {
    let Listed { record, name, is_shown, is_deleted } = draft;
    let act = |to_action: fn(Id) -> Action| {
        let id = record.id.clone();
        app.on(move |app, _| app.dispatch(to_action(id.clone())))
    };
    let tool = |verb: &'static str, onclick| {
        html! {
            <button type="button" class="button small quiet" aria-label={format!("{verb} {name}")}
                disabled={*is_deleted && verb == "Rename"} onclick={ui::once(onclick)}>{ verb }</button>
        }
    };
    let (id, start_renaming) = (record.id.clone(), renaming.setter());
    let kind = match record.role {
        _ if *is_deleted => "Deleted · ",
        Role::File => "",
        Role::Exercise => "Your exercise · ",
        Role::Attempt => "Your answer · ",
    };
    html! {
        <li key={&*record.id}>
            if renaming.as_ref() == Some(&record.id) {
                <NameField {app} draft={draft.clone()} renaming={renaming.clone()} />
            } else {
                <button type="button" class="menu-item" popovertarget="drafts" disabled={*is_deleted}
                    aria-current={is_shown.then_some("true")}
                    onclick={act(|id| Action::Go(Destination::Document(id)))}>
                    <strong>{ name }</strong>
                    <span>{ &*record.detail }</span>
                    <span>{ kind }{ app.host().format_time(record.saved_at as f64).unwrap_or_default() }</span>
                </button>
            }
            { tool("Rename", Callback::from(move |_| start_renaming.set(Some(id.clone())))) }
            { match is_deleted {
                true => tool("Restore", act(|id| Action::Restore(vec![id]))),
                false => tool("Delete", act(Action::Delete)),
            } }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameFieldProps {
    app: App,
    draft: Listed,
    renaming: Renaming,
}

/// Enter or leaving the field keeps the name, and Escape drops it.
#[component]
fn NameField(NameFieldProps { app, draft, renaming }: &NameFieldProps) -> Html {
    let node = use_node_ref();
    let (mounted, name) = (node.clone(), draft.record.shown_name().to_owned());
    let old_name = name.clone();
    use_effect_with((), move |()| {
        if let Some(input) = mounted.cast::<HtmlInputElement>() {
            input.set_value(&name);
            let _ = input.focus();
            input.select();
        }
    });
    let (id, renaming, unchanged) = (draft.record.id.clone(), renaming.setter(), old_name.clone());
    let onblur = app.on(move |app, event: FocusEvent| {
        let name = ui::value_of(&event);
        renaming.set(None);
        if name != unchanged {
            app.dispatch(Action::Rename(id.clone(), name.into()));
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        match event.key().as_str() {
            "Escape" => input.set_value(&old_name),
            "Enter" if !event.is_composing() => {}
            _ => return,
        }
        event.prevent_default();
        focus_rename_button(&input);
    };
    html! { <input ref={node} aria-label="Name of the draft" maxlength="80" {onblur} {onkeydown} /> }
}

fn focus_rename_button(input: &HtmlInputElement) {
    if let Some(button) = input.next_element_sibling() {
        let _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(button).focus();
    }
}
