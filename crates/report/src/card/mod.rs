//! What is known about one crawler, in words.
