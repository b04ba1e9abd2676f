//! One binary, so that the tests share the simulated browser and link once.

mod authored;
mod browser;
mod documents;
mod editing;
mod format_1;
mod incoming;
mod links;
mod markers;
mod model;
mod sharing;
