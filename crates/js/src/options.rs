//! The options of `Robots`, as robots.d.ts declares them. A misspelt one is an error.

use robots_matcher::{DialectId, FetchStatus};
use robots_page::{MAX_HTML_BYTES, Page, parse_time};
use robots_report::{MAX_URL_BYTES, Target};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::JsError;

use crate::convert::within_limit;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct FileOptions {
    status: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct CheckOptions {
    pub explain: bool,
    pub html: Option<String>,
    headers: Option<String>,
    dialect: Option<String>,
    now: Option<String>,
    raw: bool,
}

impl FileOptions {
    pub fn status(&self) -> Result<FetchStatus, JsError> {
        let Some(status) = &self.status else { return Ok(FetchStatus::OK) };
        let name = status.as_str().map_or_else(|| status.to_string(), str::to_owned);
        FetchStatus::from_name(&name).ok_or_else(|| {
            JsError::new("The status must be 200 to 599, \"redirect-loop\" or \"no-answer\".")
        })
    }
}

impl CheckOptions {
    pub fn target<'t>(&self, url: &'t str) -> Result<Target<'t>, JsError> {
        Ok(if self.raw && url.len() <= MAX_URL_BYTES {
            Target::raw(url)
        } else {
            Target::parse(url)?
        })
    }

    pub fn page(&self) -> Result<Page, JsError> {
        let [html, headers] = [&self.html, &self.headers].map(|it| it.as_deref().unwrap_or(""));
        within_limit("The HTML", html.len(), MAX_HTML_BYTES)?;
        within_limit("The text of the headers", headers.len(), MAX_HTML_BYTES)?;
        Ok(Page::read(html, headers))
    }

    pub fn dialect(&self) -> Result<Option<DialectId>, JsError> {
        let unknown = || {
            let names = DialectId::ALL.map(DialectId::name).join(", ");
            JsError::new(&format!("The dialect must be one of: {names}."))
        };
        self.dialect.as_ref().map(|name| DialectId::from_name(name).ok_or_else(unknown)).transpose()
    }

    pub fn now(&self) -> Result<i64, JsError> {
        time_or_present(self.now.as_deref())
    }
}

/// The option `now`, in Unix seconds.
pub fn time_or_present(now: Option<&str>) -> Result<i64, JsError> {
    let Some(now) = now else { return Ok((js_sys::Date::now() / 1000.0) as i64) };
    parse_time(now).map_err(|error| JsError::new(&format!("Unusable `now`: {error}")))
}
