//! The reference page, made from the lints' own help.

use std::fmt::Write;

use super::{Example, LINTS, Lint};

/// The whole of docs/lints.md.
pub fn reference() -> String {
    let mut page = String::from(include_str!("reference.md"));
    page.push_str("\n| Id | Level | Finds |\n|---|---|---|\n");
    for Lint { id, severity, title, .. } in LINTS {
        let _ = writeln!(page, "| [`{id}`](#{id}) | {} | {title} |", severity.name());
    }
    for Lint { id, what, why, before, after, .. } in LINTS {
        let _ = write!(page, "\n### {id}\n\n{what}\n\n{why}\n");
        write_example(&mut page, "Before", before);
        write_example(&mut page, "After", after);
    }
    page
}

fn write_example(page: &mut String, heading: &str, example: &Example) {
    let caption = example.disguise.map(|it| format!(", {}", it.caption)).unwrap_or_default();
    let _ = write!(page, "\n{heading}{caption}:\n");
    let texts = [("text", example.robots), ("html", example.html), ("http", example.headers)];
    for (language, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        let _ = write!(page, "\n```{language}\n{text}```\n");
    }
}
