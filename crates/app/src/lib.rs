//! The Yew views of Robots Playground, for the site and the embed alike.
//!
//! Views render and decide nothing. Each takes an [`App`], reads the user's inputs from it and
//! sends it actions; results are derived from those inputs by `robots-report` or by the worker.

pub mod app;
pub mod browser;
pub mod check;
pub mod compare;
pub mod crawlers;
pub mod derived;
pub mod editor;
mod effects;
pub mod embed;
pub mod extras;
pub mod findings;
pub mod host;
mod incoming;
pub mod learn;
pub mod list;
pub mod mount;
mod outgoing;
pub mod site;
mod stage;
pub mod ui;
mod upgrade;
pub mod worker;

pub use app::{App, AppProps, use_app};
pub use robots_workspace::Field;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
