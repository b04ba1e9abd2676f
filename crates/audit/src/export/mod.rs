//! Tables and sentences as CSV and Markdown, in which users' text stays text.

pub mod markdown;

mod table;

pub use table::{Cell, Table, TableFormat};
