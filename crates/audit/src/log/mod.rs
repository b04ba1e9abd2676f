//! Access logs against a robots.txt.
