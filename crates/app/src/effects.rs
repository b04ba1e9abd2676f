//! Hands the reducer's effects to the host, and the host's replies back to the reducer.

use js_sys::{Array, Promise, Uint8Array};
use robots_workspace::{Action, Effect, Read, Record, Refusal};
use wasm_bindgen::prelude::*;

use crate::{App, browser};

pub fn carry_out(app: &App, effect: Effect) {
    let host = app.host();
    match effect {
        Effect::SaveSoon => drop(host.save_soon()),
        Effect::Visit { entry, fragment, is_new } => {
            drop(host.visit(&entry.to_text(), fragment.as_deref(), is_new));
        }
        Effect::List => on_reply(app, host.list_documents(), Box::new(listed)),
        Effect::Read(id) => {
            let asked = host.read_document(&id);
            on_reply(app, asked, Box::new(move |it| Action::Read(id.clone(), it.map(reading))));
        }
        Effect::Claim(id) => drop(host.claim_document(&id)),
        Effect::Write { record, contents, revision } => {
            let asked = host.write_document(&record.to_json(), &contents);
            let written = move |it| Action::Written(record.id.clone(), revision, receipt(it));
            on_reply(app, asked, Box::new(written));
        }
        Effect::Rename(id, name) => drop(host.rename_document(&id, &name)),
        Effect::Delete(id) => {
            let asked = host.delete_document(&id);
            let deleted =
                move |it: Reply| Action::Deleted(id.clone(), it.map(bytes).ok_or(Refusal::Other));
            on_reply(app, asked, Box::new(deleted));
        }
        Effect::Expire(id) => drop(host.expire_document(&id)),
    }
}

/// `None` if storage failed.
type Reply = Option<JsValue>;

fn on_reply(app: &App, asked: Result<Promise, JsValue>, to_action: Box<dyn Fn(Reply) -> Action>) {
    let promise = asked.unwrap_or_else(|error| Promise::reject(&error));
    browser::settle(&promise, app.on(move |app, reply| app.dispatch(to_action(reply))));
}

fn listed(reply: Reply) -> Action {
    let records =
        |list: JsValue| list.unchecked_into::<Array>().iter().filter_map(record).collect();
    Action::Listed(reply.map(records))
}

fn reading(reply: JsValue) -> Read {
    let parts: Array = reply.unchecked_into();
    Read {
        has_lock: parts.get(0).is_truthy(),
        found: record(parts.get(1)).zip(bytes(parts.get(2))),
    }
}

fn receipt(reply: Reply) -> Result<(), Refusal> {
    match reply.and_then(|reply| reply.as_string()).as_deref() {
        Some("stored") => Ok(()),
        Some("full") => Err(Refusal::Full),
        _ => Err(Refusal::Other),
    }
}

fn record(json: JsValue) -> Option<Record> {
    Record::from_json(&json.as_string()?)
}

fn bytes(buffer: JsValue) -> Option<Vec<u8>> {
    buffer.dyn_ref().map(Uint8Array::to_vec)
}
