//! Markdown as sections of prose and named files. What a lesson cannot show is refused.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use robots_report::learn::Block;
use robots_report::sentence::Phrase;
use robots_report::{Part, Sentence};

const FILE_KINDS: [&str; 5] = ["robots", "html", "headers", "status", "goals"];

/// A heading and what stands under it.
#[derive(Debug, Default)]
pub struct Section {
    pub heading: String,
    pub blocks: Vec<Block>,
    /// Fenced blocks, by their kind.
    pub files: BTreeMap<String, String>,
}

pub fn outline(markdown: &str) -> Result<Vec<Section>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut events = Parser::new(markdown);
    while let Some(event) = events.next() {
        if let Event::Start(Tag::Heading { .. }) = event {
            let heading = inline(&mut events)?.to_string();
            sections.push(Section { heading, ..Section::default() });
            continue;
        }
        let section = sections.last_mut().context("the file has to start with a heading")?;
        match event {
            Event::Start(Tag::Paragraph) => {
                section.blocks.push(Block::Paragraph(inline(&mut events)?))
            }
            Event::Start(Tag::List(_)) => {
                let mut items = Vec::new();
                while let Some(Event::Start(Tag::Item)) = events.next() {
                    items.push(inline(&mut events)?);
                }
                section.blocks.push(Block::List(items));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => {
                match plain(&mut events)? {
                    text if FILE_KINDS.contains(&&*kind) => {
                        drop(section.files.insert(kind.into_string(), text))
                    }
                    text => section.blocks.push(Block::Code(text)),
                }
            }
            other => bail!("a lesson cannot hold {other:?}"),
        }
    }
    Ok(sections)
}

/// The text up to the end of the open paragraph, heading or item.
fn inline(events: &mut Parser) -> Result<Sentence> {
    let mut sentence = Sentence::default();
    loop {
        let part = match events.next() {
            Some(Event::Text(text)) => Part::Text(text.into_string()),
            Some(Event::SoftBreak) => Part::Text(" ".into()),
            Some(Event::Code(code)) => Part::Code(code.into_string()),
            Some(Event::Start(Tag::Strong)) => Part::Strong(plain(events)?),
            Some(Event::Start(Tag::Link { dest_url, .. })) => {
                Part::Source(plain(events)?, dest_url.into_string())
            }
            Some(Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item)) | None => {
                return Ok(sentence);
            }
            Some(other) => bail!("a lesson's text cannot hold {other:?}"),
        };
        part.append_to(&mut sentence);
    }
}

fn plain(events: &mut Parser) -> Result<String> {
    let mut text = String::new();
    loop {
        match events.next() {
            Some(Event::Text(more)) => text += &more,
            Some(Event::End(_)) | None => return Ok(text),
            Some(other) => bail!("bold text and links cannot hold {other:?}"),
        }
    }
}
