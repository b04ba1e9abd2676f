//! Sentences and blocks as HTML.

use maud::{Markup, html};
use robots_report::learn::Block;
use robots_report::{Part, Sentence};

pub(super) fn sentence(sentence: &Sentence) -> Markup {
    html! {
        @for (index, part) in sentence.0.iter().enumerate() {
            @match part {
                Part::Strong(text) => strong { (text) },
                Part::Code(text) => code { (text) },
                Part::Source(title, address) => a href=(address) { (title) },
                _ => (sentence.label(index)),
            }
        }
    }
}

pub(super) fn list(items: &[Sentence]) -> Markup {
    html! { ul { @for item in items { li { (sentence(item)) } } } }
}

pub(super) fn blocks(blocks: &[Block]) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                Block::Paragraph(text) => p { (sentence(text)) },
                Block::List(items) => (list(items)),
                Block::Code(text) => pre { (text) },
            }
        }
    }
}
