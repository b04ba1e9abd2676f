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

pub(crate) mod learn {
    pub use crate::learn::LearnView as Embedded;

    pub fn is_embedded(state: &robots_state::State) -> bool {
        !state.learn.lesson.is_empty() || state.learn.exercise.is_some()
    }
}
