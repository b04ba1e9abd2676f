//! The worker's `list` feature: one list or log, kept between requests.

mod api;

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use robots_audit::list::inflate_within_limit;
use robots_audit::list::session::{Request, Session};
use wasm_bindgen::{JsError, JsValue};
use web_sys::{Blob, FileReaderSync};

use crate::Job;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

pub fn handle(mut job: Job) -> Result<String, JsError> {
    let nothing_checked = || JsError::new("No list has been checked.");
    SESSION.with_borrow_mut(|session| match job.request()? {
        Request::Check(setup) => {
            // The page still has the old list, and two large ones may not fit here at once.
            *session = None;
            let text = decode(&job.buffers.pop().unwrap_or_default())?;
            let robots = job.buffers.pop().unwrap_or_default();
            let on_progress = &mut |done, total| job.progress(done, total);
            let started = Session::start(&robots, text.as_bytes(), &setup, on_progress)?;
            job.reply(&session.insert(started).summary())
        }
        Request::Show(part) => {
            job.reply(&session.as_mut().ok_or_else(nothing_checked)?.show(&part))
        }
        Request::Export(format, query) => {
            let session = session.as_ref().ok_or_else(nothing_checked)?;
            job.attach(
                &session.export(format, &query, &mut |done, total| job.progress(done, total))?,
            );
            job.reply(&())
        }
    })
}

/// Inflates a file and reads it with the browser's decoder, which honours a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    let bytes = Uint8Array::from(&*inflate_within_limit(bytes)?);
    let read = || -> Result<String, JsValue> {
        FileReaderSync::new()?.read_as_text(&Blob::new_with_u8_array_sequence(&Array::of1(&bytes))?)
    };
    read().map_err(|_| JsError::new("The browser could not read this file as text."))
}
