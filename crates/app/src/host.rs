//! What the TypeScript glue lends to an instance. See www/src/runtime.ts and site.ts.
//!
//! Each method is optional: a call that the host lacks is an `Err`, and the app carries on.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Worker};

use crate::editor::EditorSource;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Loads CodeMirror and puts it in `parent`, in place of the textarea.
    #[wasm_bindgen(method, catch, js_name = upgradeEditor)]
    pub fn upgrade_editor(
        this: &Host,
        textarea: &Element,
        parent: &Element,
        source: EditorSource,
    ) -> Result<(), JsValue>;

    /// The address of one of the site's own files, wherever the instance is embedded.
    #[wasm_bindgen(method, catch, js_name = assetUrl)]
    pub fn asset_url(this: &Host, path: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    pub fn start_worker(this: &Host) -> Result<Worker, JsValue>;

    /// The state has changed; `place` is the fragment of the view that shows it.
    #[wasm_bindgen(method, catch)]
    pub fn changed(this: &Host, place: &str, edited: bool) -> Result<(), JsValue>;

    /// The state is about to be replaced by a link, an example or another draft.
    #[wasm_bindgen(method, catch)]
    pub fn leaving(this: &Host) -> Result<(), JsValue>;

    /// Resolves to `[id, title, time]` for each saved draft, newest first.
    #[wasm_bindgen(method, catch, js_name = listDrafts)]
    pub fn list_drafts(this: &Host) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = openDraft)]
    pub fn open_draft(this: &Host, id: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = deleteDrafts)]
    pub fn delete_drafts(this: &Host) -> Result<(), JsValue>;

    /// The attributes of a widget's element: a name, its value, the next name, and so on.
    #[wasm_bindgen(method, catch)]
    pub fn attributes(this: &Host) -> Result<Vec<String>, JsValue>;

    /// The text of the `pre` in a widget's element.
    #[wasm_bindgen(method, catch)]
    pub fn block(this: &Host) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = isFenced)]
    pub fn is_fenced(this: &Host) -> Result<bool, JsValue>;

    /// A widget has a new result, as JSON, or none.
    #[wasm_bindgen(method, catch)]
    pub fn answered(this: &Host, json: Option<&str>) -> Result<(), JsValue>;
}
