//! A user's work: documents, editing and undo, and the links and snippets made from them.
//!
//! Pure: no DOM, storage, network or clock. A [`Tab`] takes [`Action`]s and asks the browser for
//! [`Effect`]s, so that several tabs and a failing store can be tested without one.

pub mod editing;
pub mod embed;
pub mod incoming;
pub mod share;
pub mod upgrade;

mod bytes;
mod document;
mod draft;
mod link;
mod plain;
mod role;
mod state;
mod tab;
mod title;

pub use bytes::Bytes;
pub use document::{Id, Record};
pub use draft::Omission;
pub use editing::Field;
pub use link::{Link, LinkError, LinkSize};
pub use role::Role;
pub use state::{Compare, Embed, Exercise, Learn, List, Start, State, Theme, View};
pub use tab::{
    Action, Destination, Effect, Entry, Listed, Notice, Origin, Read, Refusal, Rescue, Tab,
};

/// The version of the schema that this build writes.
pub const VERSION: u32 = 1;

/// The most that a link may hold once inflated, in bytes.
pub const MAX_LINK_BYTES: usize = 16 << 20;
