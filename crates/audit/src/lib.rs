//! Lints, fixes and compares robots.txt files, and checks URL lists and logs.
