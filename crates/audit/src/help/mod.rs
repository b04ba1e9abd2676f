//! Completion and hover text for the editor.
