//! Undo and Redo, by button and by key.

use robots_workspace::{Action, Notice, editing::Direction};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{App, Field};

/// The browser has an undo of its own in these.
const TEXT_INPUTS: &str = "input:not([type=file], [type=checkbox]), textarea, [contenteditable]";

/// Both appear with the first edit and then stay, so that the focus and the pointer keep their place.
pub fn undo_buttons(app: &App, fields: &[Field]) -> Html {
    let next = |direction| app.tab().editing().next_to_travel(fields, direction);
    if next(Direction::Undo).or(next(Direction::Redo)).is_none() {
        return Html::default();
    }
    let button = |label: &'static str, direction| {
        let fields = fields.to_vec();
        html! {
            <button type="button" class="button small quiet"
                aria-disabled={next(direction).is_none().then_some("true")}
                onclick={app.on(move |app, _| travel(app, &fields, direction))}>{ label }</button>
        }
    };
    html! { <>{ button("Undo", Direction::Undo) }{ button("Redo", Direction::Redo) }</> }
}

/// For a key pressed outside any text: it acts on the latest change that is in sight.
pub fn travel_by_key(app: &App, event: &KeyboardEvent) {
    let Some(direction) = history_key(event).filter(|_| !event.default_prevented()) else { return };
    let target = event.composed_path().get(0).dyn_into::<Element>();
    if target.is_ok_and(|target| matches!(target.closest(TEXT_INPUTS), Ok(Some(_)))) {
        return;
    }
    event.prevent_default();
    let notice = app.tab().notice.clone();
    if let (Direction::Undo, Some(Notice::Deleted(ids))) = (direction, notice) {
        return app.dispatch(Action::Restore(ids));
    }
    let is_in_sight = |it: &Field| it.is_question() || app.store.editors.is_mounted(*it);
    travel(app, &Vec::from_iter(Field::ALL.into_iter().filter(is_in_sight)), direction);
}

pub fn history_key(event: &KeyboardEvent) -> Option<Direction> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    // The key code, unlike the key, is the same on a Cyrillic or Greek layout.
    match (u8::try_from(event.key_code()).ok()?, event.shift_key()) {
        (b'Z', false) => Some(Direction::Undo),
        (b'Z', true) | (b'Y', false) => Some(Direction::Redo),
        _ => None,
    }
}

fn travel(app: &App, fields: &[Field], direction: Direction) {
    let field = app.tab().editing().next_to_travel(fields, direction);
    if let Some(field) = field {
        app.dispatch(Action::Travel(field, direction));
    }
}
