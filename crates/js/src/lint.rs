//! The worker's `lint` feature.

use wasm_bindgen::JsError;

use crate::Job;

pub fn handle(_job: Job) -> Result<String, JsError> {
    Err(JsError::new("The lint feature is not built yet."))
}
