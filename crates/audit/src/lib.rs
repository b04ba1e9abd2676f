//! Lints, fixes and compares robots.txt files, and checks URL lists and logs.
//!
//! This is the work that is too heavy for a key press: it runs in the page's worker, on the command
//! line and in the npm package. It opens no file and no connection; callers pass readers and writers.

pub mod compare;
pub mod edit;
pub mod export;
pub mod help;
pub mod lint;
pub mod list;
pub mod log;

mod lines;
