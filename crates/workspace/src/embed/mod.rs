//! Between a state and the markup of a `<robots-playground>`, in both directions.

mod authored;
mod snippet;

pub use authored::{Authored, follow_author};
pub use snippet::{Snippets, embeddable};
