//! Many URLs against one robots.txt.

mod error;
mod gzip;
mod source;

pub use error::{ListError, MAX_INPUT_BYTES, MAX_ROWS};
pub(crate) use error::{MAX_ROW_BYTES, MAX_XML_DEPTH};
pub use gzip::{inflate, inflate_within_limit};
pub use source::{Entry, Row, Sites, SourceKind, SourceOptions, UrlSource};
