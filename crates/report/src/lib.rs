//! One question, one report: joins robots.txt and the page for a URL and words the explanation.
//!
//! Pure: no DOM, files, network or clock. Front ends render its [`Sentence`]s and decide nothing.

pub mod sentence;

pub use sentence::{Part, Sentence};
