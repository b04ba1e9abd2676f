//! The widget for other people's pages, and the dialog that makes its snippets.

mod dialog;
mod pair;
mod snippet;
mod source;
#[cfg(test)]
mod tests;
mod widget;

pub use dialog::EmbedButton;
pub use pair::SnippetPair;
pub use snippet::embeddable;
pub use source::{Authored, follow_author};
pub use widget::{Widget, full_link};
