//! One pass over a page or a few bare tags. Nothing is rendered, run or fetched.

mod colour;
mod elements;
mod links;
mod meta;
mod shareable;
mod text;
mod tokens;

pub use colour::{Syntax, colour_html};
pub use links::{Link, LinkKind, Resource, ResourceKind};
pub use meta::{Flaw, NearMiss};
pub use shareable::shareable_html;
pub use text::TextRun;

use std::ops::Range;

use url::Url;

use crate::lines::{LineCounter, lines};
use crate::{PageRule, Signal, parse_url};
use elements::{OpenElements, is_block};
use text::TextCollector;
use tokens::{Tag, Token, tokenize};

const MOST_HEADER_LINES: usize = 200;

/// The most that the copies of a base may add up to, unless it is short.
const BYTES_FOR_BASES: usize = 32 << 20;
const SHORT_BASE: usize = 256;

/// What any crawler could take from the HTML. Comments, scripts and templates give nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html {
    /// Whether anything but white space was given.
    pub is_supplied: bool,
    pub rules: Vec<PageRule>,
    /// Tags that look like robots tags and have no effect.
    pub near_misses: Vec<NearMiss>,
    pub signals: Vec<Signal>,
    /// The first `<base href>`.
    pub base: Option<String>,
    pub links: Vec<Link>,
    pub resources: Vec<Resource>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub text: Vec<TextRun>,
    /// Whether a script might add or change tags, which we cannot see.
    pub has_scripts: bool,
    /// An `X-Robots-Tag:` line before any tag: headers that were pasted into the wrong place.
    pub header_line: Option<u32>,
    /// The bytes of each tag that gave a directive, a signal or a near miss.
    pub robots_tags: Vec<Range<usize>>,
}

impl Html {
    pub fn read(source: &str) -> Self {
        let mut reader = Reader {
            html: Self { is_supplied: !source.trim().is_empty(), ..Self::default() },
            source,
            lines: LineCounter::new(source),
            open: OpenElements::default(),
            title: TextCollector::default(),
            text: TextCollector::default(),
        };
        tokenize(source, &mut |token| reader.take(token));
        let is_before_tags = |line: &&str| line.starts_with("< ") || !line.contains('<');
        let top = lines(source).take(MOST_HEADER_LINES).take_while(is_before_tags);
        let is_header = |line: &str| line.to_ascii_lowercase().contains("x-robots-tag:");
        let header_line =
            (1..).zip(top).find(|(_, line)| is_header(line)).map(|(number, _)| number);
        Self { text: reader.text.finish(), header_line, ..reader.html }
    }

    /// The address against which the links of the page at `page_url` resolve. Each would hold a
    /// copy, so there is none if it is long and the links are many.
    pub fn base_url(&self, page_url: &Url) -> Option<Url> {
        let base = self.base.as_ref().and_then(|base| parse_url(Some(page_url), base).ok());
        let base = base.filter(|base| !base.cannot_be_a_base()).unwrap_or_else(|| page_url.clone());
        let affordable = BYTES_FOR_BASES / (self.links.len() + self.resources.len()).max(1);
        (base.as_str().len() <= affordable.max(SHORT_BASE)).then_some(base)
    }
}

struct Reader<'a> {
    html: Html,
    source: &'a str,
    lines: LineCounter<'a>,
    open: OpenElements,
    title: TextCollector,
    text: TextCollector,
}

impl Reader<'_> {
    fn take(&mut self, token: Token<'_>) {
        let context = self.open.context();
        match token {
            Token::Start(tag) => {
                if context.in_template {
                    self.note_tag_in_template(tag);
                } else {
                    self.read_start_tag(tag);
                }
                self.open.open(tag);
            }
            Token::End(tag) => {
                self.separate_words(tag);
                if context.in_title && !context.in_template && self.html.title.is_none() {
                    let title = std::mem::take(&mut self.title).finish().pop();
                    self.html.title = title.map(|run| run.text);
                }
                self.open.close(&tag.name);
            }
            Token::Text(_) if context.in_template => {}
            Token::Text(text) if context.in_title => self.title.push(text, context),
            Token::Text(_) if context.is_unseen => {}
            Token::Text(text) => self.text.push(text, context),
            Token::Comment(span) => self.note_comment(span),
        }
    }

    fn read_start_tag(&mut self, tag: &Tag) {
        self.separate_words(tag);
        match tag.name.as_slice() {
            b"meta" => self.read_meta(tag),
            b"base" if self.html.base.is_none() => {
                self.html.base = tag.value("href").map(Into::into)
            }
            b"a" | b"area" => self.add_link(tag, "href", LinkKind::Href),
            b"frame" | b"iframe" => self.add_link(tag, "src", LinkKind::Frame),
            b"link" if tag.has_word("rel", "stylesheet") => {
                self.add_resource(tag, "href", ResourceKind::Stylesheet);
            }
            b"script" => {
                self.html.has_scripts |= !tag.has_word("type", "application/ld+json");
                self.add_resource(tag, "src", ResourceKind::Script);
            }
            _ => {}
        }
    }

    fn separate_words(&mut self, tag: &Tag) {
        if is_block(&tag.name) || tag.name == b"br" {
            self.text.end_word();
        }
    }
}
