//! The markup that puts a state into another page.

use robots_report::sentence::is_invisible;

use super::authored::{texts, tidy};
use crate::share::{Choices, Shared, share};
use crate::{Role, State, Theme, View};

const WITHOUT_SCRIPTS: &str =
    "This example is live where scripts may run, on a page served over http or https.";

pub struct Snippets {
    pub element: String,
    pub iframe: String,
}

impl Snippets {
    /// `site` is the playground's address, up to its last slash. `None` if it is too large.
    pub fn new(Shared { state, .. }: &Shared, site: &str) -> Option<Self> {
        let fragment = state.to_link_fragment()?;
        let site = escape(site);
        Some(Self {
            element: format!(
                "<script type=\"module\" src=\"{site}embed.js\"></script>\n{}",
                element(state.clone(), &fragment)
            ),
            iframe: format!(
                "<iframe src=\"{site}embed.html#{fragment}\" title=\"robots.txt playground\" \
                 width=\"100%\" height=\"480\" frameborder=\"0\" loading=\"lazy\"></iframe>"
            ),
        })
    }
}

/// The open lesson or exercise, or else the question, with nothing private in it.
pub fn embeddable(state: &State, choices: Choices) -> Shared {
    let view = if state.role() == Role::File { View::Check } else { View::Learn };
    share(&State { view, ..state.clone() }, None, choices)
}

/// Attributes and a `pre` that an author can edit, unless they would not carry the state exactly.
fn element(mut state: State, fragment: &str) -> String {
    let file = String::from_utf8_lossy(&state.robots).into_owned();
    let block = tidy(&file);
    let is_plain = |text: &str| !text.contains(|it| it == '\u{FFFD}' || is_hidden(it));
    let is_exact = state.learn.exercise.is_none()
        && is_plain(&file)
        && block == file.trim_end_matches('\n')
        && texts(&mut state).iter().all(|(_, text)| !text.contains('\0'));
    let mut markup = String::from("<robots-playground");
    let mut add = |name: &str, value: &str| {
        if !value.is_empty() {
            markup.extend([" ", name, "=\"", &escape(value), "\""]);
        }
    };
    if is_exact {
        texts(&mut state).iter().for_each(|(name, text)| add(name, text));
        add("theme", if state.embed.theme == Theme::Auto { "" } else { state.embed.theme.id() });
        add("readonly", if state.embed.readonly { "readonly" } else { "" });
    } else {
        add("state", fragment);
    }
    markup.push_str(">\n");
    if !block.is_empty() {
        markup.extend(["<pre>", &escape_block(&block), "</pre>\n"]);
    }
    markup.extend(["<p>", WITHOUT_SCRIPTS, "</p>\n</robots-playground>"]);
    markup
}

/// A character that an editor or a content system may change or drop.
fn is_hidden(character: char) -> bool {
    is_invisible(character) && !matches!(character, '\n' | '\t')
}

/// A blank line would end the HTML block in a Markdown file, so its line end becomes a reference.
fn escape_block(block: &str) -> String {
    let mut markup = String::new();
    for (position, line) in block.lines().enumerate() {
        if position > 0 {
            markup.push_str(if line.trim_ascii().is_empty() { "&#10;" } else { "\n" });
        }
        markup.push_str(&escape(line));
    }
    markup
}

/// Safe in HTML text and in a quoted attribute. Braces are code to MDX and to template languages.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '{' => escaped.push_str("&#123;"),
            '\n' => escaped.push_str("&#10;"),
            '\r' => escaped.push_str("&#13;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
