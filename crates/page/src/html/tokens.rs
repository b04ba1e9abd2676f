//! Drives html5gum. Its ready-made emitters copy comments, check for errors that nobody reads and
//! hide `noscript`, which a crawler that runs no scripts does read.

use std::borrow::Cow;
use std::convert::Infallible;
use std::ops::Range;

use html5gum::{Emitter, Error, State, Tokenizer};

/// No real tag comes near this. Further attributes are dropped, to bound the memory for one tag.
const MOST_ATTRIBUTES: usize = 10_000;

pub(super) enum Token<'a> {
    Start(&'a Tag),
    End(&'a Tag),
    /// Part of a run of text, with character references decoded.
    Text(&'a [u8]),
    Comment(Range<usize>),
}

/// One buffer serves every tag, so reading a page allocates only for what is kept.
#[derive(Default)]
pub(super) struct Tag {
    pub name: Vec<u8>,
    pub span: Range<usize>,
    pub is_self_closing: bool,
    pub attributes: Vec<Attribute>,
    attribute_text: Vec<u8>,
}

pub(super) struct Attribute {
    pub name_span: Range<usize>,
    /// Between the quotes.
    pub value_span: Range<usize>,
    name: Range<usize>,
    value: Range<usize>,
}

pub(super) fn tokenize(html: &str, receive: &mut dyn FnMut(Token<'_>)) {
    let relay = Relay {
        receive,
        tag: Tag::default(),
        is_end_tag: false,
        last_start_tag: Vec::new(),
        position: 0,
        svg_depth: 0,
    };
    let Ok(()) = Tokenizer::new_with_emitter(html, relay).finish();
}

impl Tag {
    /// The first attribute of this lower-case name, as in a browser.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        let has_name = |it: &&Attribute| self.attribute_text[it.name.clone()] == *name.as_bytes();
        self.attributes.iter().find(has_name)
    }

    pub fn value(&self, name: &str) -> Option<Cow<'_, str>> {
        let value = self.attribute(name)?.value.clone();
        Some(String::from_utf8_lossy(&self.attribute_text[value]))
    }

    /// Whether a list such as `rel` or `class` holds this word.
    pub fn has_word(&self, name: &str, word: &str) -> bool {
        self.attribute(name).is_some_and(|attribute| {
            self.attribute_text[attribute.value.clone()]
                .split(|byte| byte.is_ascii_whitespace() || *byte == b',')
                .any(|found| found.eq_ignore_ascii_case(word.as_bytes()))
        })
    }
}

struct Relay<'a> {
    receive: &'a mut dyn FnMut(Token<'_>),
    tag: Tag,
    is_end_tag: bool,
    last_start_tag: Vec<u8>,
    position: usize,
    svg_depth: usize,
}

impl Relay<'_> {
    fn begin_tag(&mut self) {
        self.tag.name.clear();
        self.tag.attributes.clear();
        self.tag.attribute_text.clear();
        self.tag.is_self_closing = false;
    }

    /// How the text inside the start tag just read is to be tokenized.
    fn content_state(&mut self) -> Option<State> {
        // Only in SVG does `<style/>` close itself.
        let closes_itself = self.tag.is_self_closing && self.svg_depth > 0;
        match self.tag.name.as_slice() {
            b"svg" => {
                self.svg_depth += usize::from(!self.tag.is_self_closing);
                None
            }
            b"noscript" => None,
            _ if closes_itself => None,
            name => html5gum::naive_next_state(name),
        }
    }
}

impl Emitter for Relay<'_> {
    type Token = Infallible;

    fn move_position(&mut self, offset: isize) {
        self.position = self.position.saturating_add_signed(offset);
    }

    fn emit_string(&mut self, text: &[u8]) {
        (self.receive)(Token::Text(text));
    }

    fn start_open_tag(&mut self) {
        self.tag.span.start = self.position.saturating_sub(1);
    }

    fn init_start_tag(&mut self) {
        self.begin_tag();
        self.is_end_tag = false;
    }

    fn init_end_tag(&mut self) {
        self.begin_tag();
        self.is_end_tag = true;
    }

    fn push_tag_name(&mut self, name: &[u8]) {
        self.tag.name.extend_from_slice(name);
    }

    fn set_self_closing(&mut self) {
        self.tag.is_self_closing = true;
    }

    fn init_attribute(&mut self) {
        self.tag.attributes.truncate(MOST_ATTRIBUTES);
        let (at, kept) = (self.position.saturating_sub(1), self.tag.attribute_text.len());
        self.tag.attributes.push(Attribute {
            name_span: at..at,
            value_span: at..at,
            name: kept..kept,
            value: kept..kept,
        });
    }

    fn push_attribute_name(&mut self, name: &[u8]) {
        self.tag.attribute_text.extend_from_slice(name);
        if let Some(attribute) = self.tag.attributes.last_mut() {
            let kept = self.tag.attribute_text.len();
            attribute.name.end = kept;
            attribute.value = kept..kept;
            attribute.name_span.end = self.position;
        }
    }

    fn init_attribute_value(&mut self) {
        if let Some(attribute) = self.tag.attributes.last_mut() {
            attribute.value_span = self.position..self.position;
        }
    }

    fn push_attribute_value(&mut self, value: &[u8]) {
        self.tag.attribute_text.extend_from_slice(value);
        if let Some(attribute) = self.tag.attributes.last_mut() {
            attribute.value.end = self.tag.attribute_text.len();
            attribute.value_span.end = self.position;
        }
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        self.tag.span.end = self.position;
        if self.is_end_tag {
            self.svg_depth = self.svg_depth.saturating_sub(usize::from(self.tag.name == b"svg"));
            (self.receive)(Token::End(&self.tag));
            return None;
        }
        self.last_start_tag.clone_from(&self.tag.name);
        (self.receive)(Token::Start(&self.tag));
        self.content_state()
    }

    fn emit_current_comment(&mut self) {
        (self.receive)(Token::Comment(self.tag.span.start..self.position));
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag && self.tag.name == self.last_start_tag
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn pop_token(&mut self) -> Option<Infallible> {
        None
    }

    // Errors, doctypes, instructions and the text of comments tell a crawler nothing.
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn emit_eof(&mut self) {}
    fn emit_error(&mut self, _: Error) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn init_doctype(&mut self) {}
    fn emit_current_doctype(&mut self) {}
    fn set_force_quirks(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn init_processing_instruction(&mut self) {}
    fn emit_current_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
}
