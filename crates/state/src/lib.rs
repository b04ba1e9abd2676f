//! What users keep: the versioned schema that share links, embed snippets and drafts have in common.
//!
//! Pure: no DOM, files, network or clock.

mod bytes;
mod link;
mod plain;
mod redact;
mod schema;

pub use bytes::Bytes;
pub use link::{Link, LinkError, LinkSize};
pub use redact::PageDetail;
pub use schema::{Compare, Embed, Exercise, Learn, List, State, Theme, View};

/// The version of the schema that this build writes.
pub const VERSION: u32 = 1;

/// The most that a link may hold once inflated, in bytes.
pub const MAX_LINK_BYTES: usize = 16 << 20;
