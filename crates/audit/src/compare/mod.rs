//! What changes between two robots.txt files.
