//! The versioned format of share links, embed snippets and drafts.
