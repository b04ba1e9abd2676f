//! The lints: their own examples, further cases, their fixes, and hard input.

mod cases;
mod examples;
mod fixes;
mod hard_input;
mod harness;
mod rows;
mod templates;
