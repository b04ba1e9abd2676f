//! Judges robots.txt the way each crawler documents it.
