//! Access logs against a robots.txt.

mod line;

pub(crate) use line::LogLine;
pub use line::is_log;
