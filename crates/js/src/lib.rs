//! The JavaScript API, with no user interface: the npm package, and the site's worker.
//!
//! It only translates. Every answer and every sentence comes from the crates above it.

mod compare;
mod convert;
mod lint;
mod list;
mod options;
mod robots;
mod worker;

pub use robots::Robots;
pub use worker::{Job, work};
