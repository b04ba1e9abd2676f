//! Help in the robots.txt editor. It needs only the line that the caret is on.

mod completion;
mod fields;
mod hover;
mod pattern;

pub use completion::{Completions, Suggestion, complete};
pub use hover::{hover, runs};
