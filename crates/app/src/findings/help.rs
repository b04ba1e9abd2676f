//! Carries the editor's questions to the worker.

use js_sys::Promise;
use robots_audit::lint::protocol;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{FEATURE, document};
use crate::{
    App, Field,
    worker::{Outcome, Request},
};

/// Answers www/src/editor/help.ts, which asks to `complete` or `hover` at a byte of the field.
/// Resolves to JSON, or to null where there is no help or no worker.
pub fn editor_help(app: &App, field: Field, kind: &str, offset: usize) -> Promise {
    let (text, is_robots_txt) = (field.get(&app.state), field.is_robots_txt());
    let Some((before, after)) = text.split_at_checked(offset) else { return no_help() };
    let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
    let end = offset + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
    let (column, document) = (offset - start, document(field));
    let message = match kind {
        "complete" if is_robots_txt => protocol::Request::Complete { column },
        "hover" if is_robots_txt || document.is_some() => {
            protocol::Request::Hover { column, offset, document, is_robots_txt }
        }
        _ => return no_help(),
    };
    let request = Request::new(FEATURE, &message).with(text[start..end].to_vec());
    Promise::new(&mut |resolve, _| {
        let answer = Callback::from(move |outcome| {
            let json =
                if let Outcome::Done(reply) = outcome { reply.json.into() } else { JsValue::NULL };
            let _ = resolve.call1(&JsValue::NULL, &json);
        });
        app.send(kind, request.clone(), answer);
    })
}

fn no_help() -> Promise {
    Promise::resolve(&JsValue::NULL)
}
