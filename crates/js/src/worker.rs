//! Hands each request that the site's worker receives to its feature.

use js_sys::{Array, Function, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{compare, lint, list};

/// One request, and the means to answer it.
pub struct Job<'a> {
    /// The large inputs, which travel beside the JSON.
    pub buffers: Vec<Vec<u8>>,
    json: &'a str,
    attachments: &'a Array,
    on_progress: &'a Function,
}

/// Answers one request with JSON, and appends the reply's large outputs to `attachments`.
#[wasm_bindgen]
pub fn work(
    feature: &str,
    json: &str,
    buffers: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] attachments: &Array,
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number) => void")]
    on_progress: &Function,
) -> Result<String, JsError> {
    let buffers = buffers.iter().map(Uint8Array::to_vec).collect();
    let job = Job { buffers, json, attachments, on_progress };
    match feature {
        "compare" => compare::handle(job),
        "lint" => lint::handle(job),
        "list" => list::handle(job),
        _ => Err(JsError::new(&format!("The worker has no feature named {feature}."))),
    }
}

impl Job<'_> {
    pub fn request<T: DeserializeOwned>(&self) -> Result<T, JsError> {
        Ok(serde_json::from_str(self.json)?)
    }

    /// Tells the page how far the work has come. Calls that come too fast to show are dropped.
    pub fn progress(&self, done: usize, total: usize) {
        // A report that cannot be sent is no reason to stop the work.
        let _ = self.on_progress.call2(&JsValue::NULL, &done.into(), &total.into());
    }

    /// Sends bytes beside the reply.
    pub fn attach(&self, bytes: &[u8]) {
        self.attachments.push(&Uint8Array::from(bytes));
    }

    pub fn reply(&self, reply: &impl Serialize) -> Result<String, JsError> {
        Ok(serde_json::to_string(reply)?)
    }
}
