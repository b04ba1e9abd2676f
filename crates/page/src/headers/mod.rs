//! Response headers, as `curl`, `wget` and browsers' tools print them.

mod listing;

use std::ops::Range;

use crate::list::{Place, read_list};
use crate::rule::{Origin, PageRule};
use crate::usage::{Signal, SignalKind};
use listing::{Entry, Field, entries};

/// What the engine takes from pasted headers. Of several responses, the last is the page's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headers {
    /// Whether anything but white space was given.
    pub is_supplied: bool,
    /// Of every response, in order; see [`Origin::EarlierResponse`].
    pub rules: Vec<PageRule>,
    pub signals: Vec<Signal>,
    /// Of the final response.
    pub status: Option<Status>,
    /// Lines that seem to hold robots rules but are no response header, such as server
    /// configuration, a request header or a misspelt name. Each has its number and bytes.
    pub stray_lines: Vec<(u32, Range<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub code: u16,
    pub line: u32,
}

impl Headers {
    pub fn read(text: &str) -> Self {
        let mut headers = Self { is_supplied: !text.trim().is_empty(), ..Self::default() };
        let mut response_start = 0;
        for (line, entry) in entries(text) {
            match entry {
                Entry::Status(code) => {
                    if headers.status.is_some() {
                        let earlier = &mut headers.rules[response_start..];
                        earlier.iter_mut().for_each(|it| it.origin = Origin::EarlierResponse);
                        response_start = headers.rules.len();
                        headers.signals.clear();
                    }
                    headers.status = Some(Status { code, line });
                }
                Entry::Header(Field::RobotsTag, value) => {
                    let origin = Origin::Header;
                    let place = Place { origin, audience: None, line, offset: value.start };
                    read_list(&text[value], place, &mut headers.rules);
                }
                Entry::Header(Field::Signal(kind), value) => {
                    let value = text[value].to_owned();
                    headers.signals.push(Signal { kind, value, origin: Origin::Header, line });
                }
                Entry::Stray(span) => headers.stray_lines.push((line, span)),
            }
        }
        headers
    }
}

/// The status lines and the headers that the engine reads, for a link or a draft. Everything else
/// goes: cookies, authorization, the request, and `Location`, whose address may hold a token.
pub fn shareable_headers(text: &str) -> String {
    let mut kept = String::new();
    for (_, entry) in entries(text) {
        let line = match entry {
            Entry::Status(code) => format!("HTTP/1.1 {code}"),
            Entry::Header(field, value) => {
                let words: Vec<&str> = text[value].split_whitespace().collect();
                format!("{}: {}", field.name(), words.join(" "))
            }
            Entry::Stray(_) => continue,
        };
        kept.push_str(&line);
        kept.push('\n');
    }
    kept
}

impl Field {
    const ALL: [Self; 4] = [
        Self::RobotsTag,
        Self::Signal(SignalKind::ContentUsage),
        Self::Signal(SignalKind::TdmReservation),
        Self::Signal(SignalKind::TdmPolicy),
    ];

    fn name(self) -> &'static str {
        match self {
            Self::RobotsTag => "X-Robots-Tag",
            Self::Signal(kind) => kind.name(),
        }
    }
}
