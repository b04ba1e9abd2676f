//! Lets the glue turn what format 1 stored into documents. Each is `[record as JSON, contents]`.

use js_sys::{Array, Uint8Array};
use robots_workspace::{
    Record,
    upgrade::{self, Stored},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = upgradeDraft, unchecked_return_type = "[string, Uint8Array][]")]
pub fn upgrade_draft(record: &str, contents: &[u8]) -> Array {
    let documents = Record::from_json(record).map(|record| upgrade::draft(&record, contents));
    documents.into_iter().flatten().map(pair).collect()
}

#[wasm_bindgen(js_name = upgradeAttempt, unchecked_return_type = "[string, Uint8Array][]")]
pub fn upgrade_attempt(slot: &str) -> Array {
    upgrade::attempt(slot, js_sys::Date::now() as i64).into_iter().map(pair).collect()
}

fn pair((record, contents): Stored) -> Array {
    Array::of2(&record.to_json().into(), &Uint8Array::from(&contents[..]))
}
