//! Many URLs against one robots.txt.
//!
//! A [`UrlSource`] streams rows in flat memory. A [`CheckedList`] keeps them with their verdicts, and
//! sums them up by folder, rule and parameter. A [`session::Session`] serves either to the page.

pub mod session;

mod checked;
mod dynamic;
mod error;
mod folders;
mod gzip;
mod query;
mod rules;
mod source;
mod tally;
#[cfg(test)]
mod tests;

pub use checked::CheckedList;
pub use dynamic::{CleanParams, Cleaning, DynamicUrls, Folding, Parameter};
pub use error::{ListError, MAX_INPUT_BYTES, MAX_ROWS};
pub(crate) use error::{MAX_ROW_BYTES, MAX_XML_DEPTH};
pub use folders::Folder;
pub use gzip::{inflate, inflate_within_limit};
pub use query::{Filter, Query};
pub use rules::RuleCount;
pub use source::{Entry, Overview, Row, Sites, SourceKind, SourceOptions, UrlSource};
pub use tally::{Mark, Tally, sitemap_warning};
