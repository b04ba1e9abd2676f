//! Files, the clipboard and storage. Each may refuse, and none of these panics when it does.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Storage, Url};
use yew::Callback;

/// How long a download may take to start before its address is given up.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

/// Saves bytes as a file.
pub fn download(name: &str, bytes: &[u8]) {
    download_buffer(name, &Uint8Array::from(bytes));
}

/// Saves a buffer, such as a worker's, without copying it into this module's memory.
pub fn download_buffer(name: &str, buffer: &Uint8Array) {
    let _ = try_download(name, buffer);
}

/// Copies text, then says whether the browser allowed it.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = gloo::utils::window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done.emit(false);
    }
    settle(&clipboard.write_text(text), done.reform(|result: Option<JsValue>| result.is_some()));
}

/// Reads a file's exact bytes. Check `file.size()` against the limit first.
pub fn read_bytes(file: &Blob, done: Callback<Option<Uint8Array>>) {
    let done = done.reform(|buffer: Option<JsValue>| buffer.map(|buffer| Uint8Array::new(&buffer)));
    settle(&file.array_buffer(), done);
}

/// Reads a file with the browser's own decoder, which honours a byte order mark.
pub fn read_text(file: &File, done: Callback<Option<String>>) {
    let Ok(reader) = FileReader::new() else { return done.emit(None) };
    let finished = reader.clone();
    let on_end = Closure::once_into_js(move |_: JsValue| {
        done.emit(finished.result().ok().and_then(|text| text.as_string()));
    });
    reader.set_onloadend(Some(on_end.unchecked_ref()));
    let _ = reader.read_as_text(file);
}

/// Passes on a promise's value, or `None` if it is rejected.
pub fn settle(promise: &Promise, done: Callback<Option<JsValue>>) {
    let future = wasm_bindgen_futures::JsFuture::from(promise.clone());
    wasm_bindgen_futures::spawn_local(async move { done.emit(future.await.ok()) });
}

/// A small value kept for the site. Widgets must leave the host's storage alone.
pub fn stored(key: &str) -> Option<String> {
    storage()?.get_item(&storage_key(key)).ok()?
}

/// Keeps a small value, and says whether the browser allowed it.
pub fn store(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&storage_key(key), value).is_ok())
}

/// Seconds since 1970.
pub fn now() -> i64 {
    js_sys::Date::now() as i64 / 1000
}

/// The page's address without its fragment.
pub fn page_address() -> String {
    let address = document().url().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

fn try_download(name: &str, buffer: &Uint8Array) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(buffer), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

fn storage_key(key: &str) -> String {
    format!("robots-playground:{key}")
}
