//! Edits that allow or block one URL.
