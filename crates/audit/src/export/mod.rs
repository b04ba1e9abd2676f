//! Tables and sentences as CSV and Markdown.
