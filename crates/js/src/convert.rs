//! Values on their way across the boundary with JavaScript.

use js_sys::{JSON, JsString, Uint8Array};
use robots_matcher::MAX_FILE_BYTES;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// A robots.txt given as a string or as bytes. One past the limit is refused before it is copied.
pub fn file_bytes(file: &JsValue) -> Result<Vec<u8>, JsError> {
    let bytes = if let Some(text) = file.dyn_ref::<JsString>() {
        within_limit("robots.txt", text.length() as usize, MAX_FILE_BYTES)?;
        String::from(text).into_bytes()
    } else if let Some(bytes) = file.dyn_ref::<Uint8Array>() {
        within_limit("robots.txt", bytes.length() as usize, MAX_FILE_BYTES)?;
        bytes.to_vec()
    } else {
        return Err(JsError::new("Pass robots.txt as a string or as bytes."));
    };
    within_limit("robots.txt", bytes.len(), MAX_FILE_BYTES)?;
    Ok(bytes)
}

pub fn within_limit(what: &str, bytes: usize, limit: usize) -> Result<(), JsError> {
    match bytes <= limit {
        true => Ok(()),
        false => Err(JsError::new(&format!("{what} is over the limit of {} MiB.", limit >> 20))),
    }
}

/// The same value that the command line prints as JSON.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(value)?)
        .map_err(|_| JsError::new("The result is too large."))
}

/// An optional object of options.
pub fn from_js<T: DeserializeOwned + Default>(options: &JsValue) -> Result<T, JsError> {
    if options.is_undefined() {
        return Ok(T::default());
    }
    let json = JSON::stringify(options).ok().and_then(|json| json.as_string()).unwrap_or_default();
    serde_json::from_str(&json).map_err(|error| {
        let cause = error.to_string();
        // The position is one in JSON that the caller never saw.
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        JsError::new(&format!("Unusable options: {cause}."))
    })
}
