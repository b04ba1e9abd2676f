//! Mistakes in a robots.txt, and their fixes.
