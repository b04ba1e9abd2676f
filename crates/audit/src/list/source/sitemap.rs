//! Sitemaps and sitemap indexes, as sitemaps.org defines them.

use std::io::{Read, Take};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, Event};
use robots_report::{Sentence, say};

use super::{Found, RowReader, Stream, address};
use crate::list::{ListError, MAX_ROW_BYTES, MAX_XML_DEPTH};

pub(super) struct SitemapRows<'r> {
    /// The limit is renewed for each event, so that no text or tag can fill the memory.
    reader: Reader<Take<Stream<'r>>>,
    buffer: Vec<u8>,
    open: Vec<Element>,
    entries: u64,
    has_bare_ampersand: bool,
    is_finished: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Element {
    /// `url` or `sitemap`.
    Entry {
        has_location: bool,
    },
    /// An entry's own `loc`, unlike that of an image in it.
    Location,
    Other,
}

impl<'r> SitemapRows<'r> {
    pub fn new(text: Stream<'r>) -> Self {
        let mut reader = Reader::from_reader(text.take(0));
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            buffer: Vec::new(),
            open: Vec::new(),
            entries: 0,
            has_bare_ampersand: false,
            is_finished: false,
        }
    }

    fn found(&mut self, flaw: Option<Sentence>) -> Option<Found> {
        self.entries += 1;
        Some(Found { number: self.entries, flaw })
    }

    /// The entries so far stand; the damage is one more row, so that it cannot pass unseen.
    fn stop(&mut self, flaw: Sentence) -> Option<Found> {
        self.is_finished = true;
        self.found(Some(say!("{} The rest of the sitemap was not read.", flaw)))
    }

    fn fail(&mut self, error: quick_xml::Error) -> Result<Option<Found>, ListError> {
        match error {
            quick_xml::Error::Io(error) => Err(std::io::Error::other(error).into()),
            quick_xml::Error::Encoding(_) => Ok(self.stop(address::not_utf8())),
            _ => Ok(self.stop(say!("The XML is damaged here: {}.", error.to_string()))),
        }
    }
}

impl RowReader for SitemapRows<'_> {
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        notes: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError> {
        cell.clear();
        while !self.is_finished {
            self.buffer.clear();
            self.reader.get_mut().set_limit(MAX_ROW_BYTES as u64);
            let event = self.reader.read_event_into(&mut self.buffer);
            if self.reader.get_ref().limit() == 0 || cell.len() > MAX_ROW_BYTES {
                return Err(ListError::RowTooLong(self.entries + 1));
            }
            let in_location = self.open.last() == Some(&Element::Location);
            let mut is_escaped = true;
            match event {
                Ok(Event::Start(_)) if self.open.len() == MAX_XML_DEPTH => {
                    return Err(ListError::NestedTooDeeply);
                }
                Ok(Event::Start(tag)) => open(&mut self.open, tag.local_name().as_ref()),
                Ok(Event::End(_)) => {
                    if let Some(Element::Location | Element::Entry { has_location: false }) =
                        self.open.pop()
                    {
                        return Ok(self.found(None));
                    }
                }
                Ok(Event::Text(text)) if in_location => {
                    is_escaped = !text.contains('&');
                    cell.extend_from_slice(text.as_bytes());
                }
                Ok(Event::CData(text)) if in_location => cell.extend_from_slice(text.as_bytes()),
                Ok(Event::GeneralRef(name)) if in_location => is_escaped = resolve(&name, cell),
                Ok(Event::Eof) if self.open.is_empty() => break,
                Ok(Event::Eof) => return Ok(self.stop(say!("The file is cut short here."))),
                Ok(_) => {}
                Err(error) => return self.fail(error),
            }
            if !is_escaped && !std::mem::replace(&mut self.has_bare_ampersand, true) {
                notes.push(say!(
                    "This sitemap has a bare `&`, which XML forbids. If the served file has it too, write `&amp;`, or crawlers may refuse the file."
                ));
            }
        }
        Ok(None)
    }
}

fn open(open: &mut Vec<Element>, name: &str) {
    let is_named = |wanted: &str| name.eq_ignore_ascii_case(wanted);
    let is_near_root = open.len() <= 1;
    let element = match open.last_mut() {
        Some(Element::Entry { has_location }) if is_named("loc") => {
            *has_location = true;
            Element::Location
        }
        _ if is_near_root && is_named("loc") => Element::Location,
        _ if is_named("url") || is_named("sitemap") => Element::Entry { has_location: false },
        _ => Element::Other,
    };
    open.push(element);
}

/// Appends what a reference such as `&amp;` stands for. One that is unknown stays as written.
fn resolve(reference: &BytesRef, cell: &mut Vec<u8>) -> bool {
    let character = reference.resolve_char_ref().ok().flatten().map(String::from);
    let resolved = character.as_deref().or_else(|| resolve_xml_entity(reference));
    match resolved {
        Some(text) => cell.extend_from_slice(text.as_bytes()),
        None => cell.extend([b"&", reference.as_bytes(), b";"].concat()),
    }
    resolved.is_some()
}
