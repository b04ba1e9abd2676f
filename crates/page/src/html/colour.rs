//! Syntax colours for the page editor, from the tokenizer that the verdict uses.

use std::ops::Range;

use super::tokens::{Token, tokenize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    TagName,
    AttributeName,
    AttributeValue,
    Comment,
}

/// Byte ranges to colour, in order and apart. The cost is that of reading the page, so give it
/// only the start of a very large one.
pub fn colour_html(html: &str) -> Vec<(Range<usize>, Syntax)> {
    let mut colours: Vec<(Range<usize>, Syntax)> = Vec::new();
    let mut paint = |span: Range<usize>, syntax| {
        let is_in_order = colours.last().is_none_or(|(last, _)| last.end <= span.start);
        if is_in_order && html.get(span.clone()).is_some_and(|text| !text.is_empty()) {
            colours.push((span, syntax));
        }
    };
    tokenize(html, &mut |token| match token {
        Token::Start(tag) => {
            paint(tag.span.start + 1..tag.span.start + 1 + tag.name.len(), Syntax::TagName);
            for attribute in &tag.attributes {
                paint(attribute.name_span.clone(), Syntax::AttributeName);
                paint(attribute.value_span.clone(), Syntax::AttributeValue);
            }
        }
        Token::End(tag) => {
            paint(tag.span.start + 2..tag.span.start + 2 + tag.name.len(), Syntax::TagName);
        }
        Token::Comment(span) => paint(span, Syntax::Comment),
        Token::Text(_) => {}
    });
    colours
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_values_and_comments_are_coloured() {
        let html = "é\r\n<A href=/x title='é'>b</a><!-- c -->";
        let pieces: Vec<_> = colour_html(html).into_iter().map(|(span, _)| &html[span]).collect();
        assert_eq!(pieces, ["A", "href", "/x", "title", "é", "a", "<!-- c -->"]);
    }
}
