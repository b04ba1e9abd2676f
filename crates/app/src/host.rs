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

    #[wasm_bindgen(method, catch, js_name = loadExtraStyles)]
    pub fn load_extra_styles(this: &Host) -> Result<(), JsValue>;

    /// The address of one of the site's own files, wherever the instance is embedded.
    #[wasm_bindgen(method, catch, js_name = assetUrl)]
    pub fn asset_url(this: &Host, path: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    pub fn start_worker(this: &Host) -> Result<Worker, JsValue>;

    /// The fragment of the page's address.
    #[wasm_bindgen(method, catch)]
    pub fn fragment(this: &Host) -> Result<String, JsValue>;

    /// What `visit` left in the current entry of the browser's history.
    #[wasm_bindgen(method, catch)]
    pub fn entry(this: &Host) -> Result<Option<String>, JsValue>;

    /// The last entry that this tab visited, on whatever load of the page.
    #[wasm_bindgen(method, catch, js_name = lastEntry)]
    pub fn last_entry(this: &Host) -> Result<Option<String>, JsValue>;

    // One method for each `Effect`. Records travel as JSON; www/src/drafts.ts has the replies.
    #[wasm_bindgen(method, catch)]
    pub fn visit(this: &Host, entry: &str, to: Option<&str>, is_new: bool) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = saveSoon)]
    pub fn save_soon(this: &Host) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = listDocuments)]
    pub fn list_documents(this: &Host) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = readDocument)]
    pub fn read_document(this: &Host, id: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = claimDocument)]
    pub fn claim_document(this: &Host, id: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = writeDocument)]
    pub fn write_document(this: &Host, record: &str, contents: &[u8]) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = renameDocument)]
    pub fn rename_document(this: &Host, id: &str, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = deleteDocument)]
    pub fn delete_document(this: &Host, id: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch, js_name = expireDocument)]
    pub fn expire_document(this: &Host, id: &str) -> Result<(), JsValue>;

    /// Milliseconds since 1970, as the user writes a date and a time.
    #[wasm_bindgen(method, catch, js_name = formatTime)]
    pub fn format_time(this: &Host, time: f64) -> Result<String, JsValue>;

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
