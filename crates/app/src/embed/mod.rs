//! The widget for other people's pages, and the dialog that makes its snippets.

mod dialog;
mod pair;
#[cfg(test)]
mod tests;
mod widget;

pub use dialog::EmbedButton;
pub use pair::SnippetPair;
pub use widget::{Widget, compressed_link};
