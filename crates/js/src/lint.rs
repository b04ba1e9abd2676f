//! Findings, fixes and editor help: the worker's `lint` feature, and the package's methods.

use std::cell::RefCell;
use std::collections::BTreeMap;

use js_sys::{Object, Reflect, Uint8Array};
use robots_audit::help;
use robots_audit::lint::protocol::{self, Remark, Request};
use robots_audit::lint::{self, Document, MOST_LISTED, Subject};
use robots_page::MAX_HTML_BYTES;
use robots_report::Target;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js, within_limit};
use crate::options::time_or_present;
use crate::{Job, Robots};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("lint.d.ts");

thread_local! {
    /// The findings last sent for each text, so that hovering over one costs no second run.
    static REMARKS: RefCell<BTreeMap<Document, Vec<Remark>>> = RefCell::default();
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct LintOptions {
    url: Option<String>,
    html: String,
    headers: String,
    now: Option<String>,
}

#[wasm_bindgen]
impl Robots {
    /// The mistakes in the file and, if one is given, in a page's robots tags and headers.
    #[wasm_bindgen(unchecked_return_type = "Finding[]")]
    pub fn lint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "LintOptions")] options: &JsValue,
    ) -> Result<JsValue, JsError> {
        let LintOptions { url, html, headers, now } = &from_js(options)?;
        within_limit("The HTML", html.len(), MAX_HTML_BYTES)?;
        within_limit("The text of the headers", headers.len(), MAX_HTML_BYTES)?;
        let target = url.as_deref().map(Target::parse).transpose()?;
        let (robots, now) = (self.file.bytes(), Some(time_or_present(now.as_deref())?));
        let subject = Subject { robots, html, headers, target: target.as_ref(), now };
        to_js(&lint::lint(&subject, MOST_LISTED).records())
    }

    /// The file after the fixes that are proved to change nothing. This object stays as it is.
    #[wasm_bindgen(unchecked_return_type = "Fixed")]
    pub fn fix(&self) -> Result<Object, JsValue> {
        let (fixed, result) = (lint::fix_safely(self.file.bytes()), Object::new());
        Reflect::set(&result, &"bytes".into(), &Uint8Array::from(&fixed.bytes[..]))?;
        Reflect::set(&result, &"applied".into(), &to_js(&fixed.applied)?)?;
        Ok(result)
    }
}

pub fn handle(job: Job) -> Result<String, JsError> {
    let line = job.buffers.first().map_or(&[][..], Vec::as_slice);
    match job.request()? {
        Request::Findings { url, document } => {
            let (panel, remarks) = with_subject(&job, &url, |it| protocol::panel(it, document))?;
            REMARKS.with_borrow_mut(|kept| kept.insert(document, remarks));
            job.reply(&panel)
        }
        Request::Fix { url, document, row } => {
            let fix = with_subject(&job, &url, |it| protocol::fix(it, document, &row))?;
            let (proposal, bytes) = fix.unzip();
            job.attach(&bytes.unwrap_or_default());
            job.reply(&proposal)
        }
        Request::Complete { column } => job.reply(&help::complete(line, column)),
        Request::Hover { column, offset, document, is_robots_txt } => REMARKS.with_borrow(|kept| {
            let remarks = document.and_then(|document| kept.get(&document)).into_iter().flatten();
            let here = remarks.filter(|(span, _)| (span.start..=span.end).contains(&offset));
            let about = if is_robots_txt { help::hover(line, column) } else { Vec::new() };
            let findings = Vec::from_iter(here.map(|(_, message)| help::runs(message)));
            job.reply(&(findings, Vec::from_iter(about.iter().map(help::runs))))
        }),
    }
}

/// A URL that is still being typed counts as none: the verdict says what is wrong with it.
fn with_subject<T>(job: &Job, url: &str, work: impl FnOnce(&Subject) -> T) -> Result<T, JsError> {
    let [robots, html, headers] = &job.buffers[..] else {
        return Err(JsError::new("Findings need robots.txt, the HTML and the headers."));
    };
    let (html, headers) = (str::from_utf8(html)?, str::from_utf8(headers)?);
    let (target, now) = (Target::parse(url).ok(), Some(time_or_present(None)?));
    Ok(work(&Subject { robots, html, headers, target: target.as_ref(), now }))
}
