//! Findings under the editors, their fixes, and the editor's completion and hover help.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{App, Field};

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub app: App,
    /// The editor that it stands under: `Robots`, `Html` or `Headers`.
    pub field: Field,
}

#[component]
pub fn Findings(_: &FindingsProps) -> Html {
    Html::default()
}

/// Answers www/src/editor/help.ts, which asks for `kind` of help at a byte of the field.
pub fn editor_help(_app: &App, _field: Field, _kind: &str, _offset: usize) -> Promise {
    Promise::resolve(&JsValue::NULL)
}
