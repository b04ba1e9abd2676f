//! Reads a page's robots tags, headers, links and text as a crawler does.
//!
//! ```
//! use robots_matcher::Crawler;
//! use robots_page::Page;
//!
//! let page = Page::read(r#"<meta name="Slurp" content="noindex">"#, "X-Robots-Tag: nofollow");
//! let slurp = Crawler::identify("Slurp");
//! let ruling = page.ruling(&slurp, None);
//! assert!(ruling.noindex().is_some() && ruling.nofollow().is_some());
//! assert!(page.ruling(&Crawler::identify("Googlebot"), None).noindex().is_none());
//! ```
//!
//! A [`Page`] is read once and serves every crawler; a [`Ruling`] is one crawler's view of it.
//! The crate is pure: no DOM, files, network or clock. It knows nothing of robots.txt, and words
//! nothing: `robots-report` does both.

mod address;
mod date;
mod headers;
mod html;
mod lines;
mod list;
mod rule;
mod ruling;
mod shareable;
mod usage;

use std::sync::Arc;

use robots_matcher::Crawler;

pub use address::parse_url;
pub use date::{DateError, format_date, parse_date, parse_time};
pub use headers::{Headers, Status, shareable_headers};
pub use html::{
    Flaw, Html, Link, LinkKind, NearMiss, Resource, ResourceKind, Syntax, TextRun, colour_html,
    shareable_html,
};
pub use rule::{Origin, PageRule, PreviewSize, Value};
pub use ruling::{Fate, Ruling};
pub use usage::{Signal, SignalKind};

/// The largest page that the playground, the command line and the JavaScript API accept.
pub const MAX_HTML_BYTES: usize = 16 << 20;

/// A page's HTML and response headers. Either may be empty. Cloning copies two pointers, and one
/// half can be replaced without reading the other again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub html: Arc<Html>,
    pub headers: Arc<Headers>,
}

impl Page {
    /// Never fails. `html` may be a whole page or bare tags.
    pub fn read(html: &str, headers: &str) -> Self {
        Self { html: Html::read(html).into(), headers: Headers::read(headers).into() }
    }

    pub fn is_supplied(&self) -> bool {
        self.html.is_supplied || self.headers.is_supplied
    }

    /// Every rule, whomever it addresses: those of the headers, then those of the tags.
    pub fn rules(&self) -> impl Iterator<Item = &PageRule> + Clone {
        self.headers.rules.iter().chain(&self.html.rules)
    }

    /// The headers' signals, then the tags'. Of two with one kind, the later holds.
    pub fn signals(&self) -> impl DoubleEndedIterator<Item = &Signal> + Clone {
        self.headers.signals.iter().chain(&self.html.signals)
    }

    /// What `crawler` makes of the rules once it has fetched the page. `now`, in Unix seconds, is
    /// for `unavailable_after`; without it no date has passed.
    pub fn ruling<'a>(&'a self, crawler: &'a Crawler, now: Option<i64>) -> Ruling<'a> {
        Ruling::new(self, crawler, now)
    }
}
