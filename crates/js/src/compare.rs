//! The worker's `compare` feature.

use wasm_bindgen::JsError;

use crate::Job;

pub fn handle(_job: Job) -> Result<String, JsError> {
    Err(JsError::new("The compare feature is not built yet."))
}
