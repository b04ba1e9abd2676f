//! One URL against every crawler.
