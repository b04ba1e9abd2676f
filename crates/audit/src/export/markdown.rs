//! Text, code and sentences as Markdown that cannot become a link, an image or HTML.

use robots_report::sentence::visible;
use robots_report::{Part, Sentence};

/// Plain words, with everything that Markdown would act on escaped.
pub fn text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in visible(text.as_bytes()).chars() {
        if "\\`*_[]<>&~#@$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A code span, which is the form for anything that a user wrote: it is never made a link.
pub fn code(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let text = visible(text.as_bytes());
    let longest_run = text.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.starts_with(' ') { " " } else { "" };
    [&fence, padding, &text, padding, &fence].concat()
}

pub fn sentence(sentence: &Sentence) -> String {
    let part = |(index, part): (usize, &Part)| match part {
        Part::Code(source) => code(source),
        Part::Strong(words) => format!("**{}**", text(words)),
        Part::Source(title, address) => format!("[{}](<{address}>)", text(title)),
        _ => text(&sentence.label(index)),
    };
    sentence.0.iter().enumerate().map(part).collect()
}

#[cfg(test)]
mod tests {
    use robots_report::say;
    use robots_report::sentence::line;

    use super::*;

    #[test]
    fn markup_in_text_is_escaped() {
        assert_eq!(text("<b>[a](x) *c*\n"), r"\<b\>\[a\](x) \*c\*\<U+000A\>");
    }

    #[test]
    fn backticks_cannot_end_a_code_span() {
        assert_eq!(code("`a``<b>"), "``` `a``<b> ```");
    }

    #[test]
    fn a_sentence_keeps_its_own_markup() {
        let said = say!("{} is **not** `/*`, {}.", line(3), "*sic*");
        assert_eq!(sentence(&said), r"Line 3 is **not** `/*`, \*sic\*.");
    }
}
