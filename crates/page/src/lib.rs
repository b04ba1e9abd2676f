//! Reads a page's robots tags, headers, links and text as a crawler does.
