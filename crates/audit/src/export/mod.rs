//! Results as JSON, CSV and Markdown, in which users' text stays text.

pub mod markdown;

mod answers;
mod grid;
mod json;
mod table;

pub use answers::{AnswerWriter, Columns};
pub use grid::{Grid, GridCell, GridRow, Record, write_records};
pub use json::write_json;
pub use table::{Cell, Table, TableFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Json,
    Csv,
    Markdown,
}
