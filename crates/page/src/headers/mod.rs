//! Response headers, as `curl`, `wget` and browsers' tools print them.

mod listing;

use std::ops::Range;

use crate::list::{Place, read_list};
use crate::rule::{Origin, PageRule};
use crate::shareable::{is_plain_list, signal_value, understood};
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

/// The status lines and the headers that the engine reads, for a link. Everything else goes:
/// cookies, authorization, the request, and `Location`, whose address may hold a token.
pub fn shareable_headers(text: &str) -> String {
    let mut kept = String::new();
    for (_, entry) in entries(text) {
        match entry {
            Entry::Status(code) => kept.push_str(&format!("HTTP/1.1 {code}\n")),
            Entry::Header(field, value) => {
                let value = Vec::from_iter(text[value].split_whitespace()).join(" ");
                for value in field.shareable_values(value) {
                    kept.push_str(&format!("{}: {value}\n", field.name()));
                }
            }
            Entry::Stray(_) => {}
        }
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

    fn shareable_values(self, value: String) -> Vec<String> {
        match self {
            Self::Signal(kind) => Vec::from_iter(signal_value(kind, &value)),
            Self::RobotsTag if is_plain_list(&value) => vec![value],
            Self::RobotsTag => {
                let place = Place { origin: Origin::Header, audience: None, line: 0, offset: 0 };
                let mut rules = Vec::new();
                read_list(&value, place, &mut rules);
                let written = |(audience, directive): (&str, &str)| match audience {
                    "robots" => directive.to_owned(),
                    _ => format!("{audience}: {directive}"),
                };
                rules.iter().filter_map(understood).map(written).collect()
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::RobotsTag => "X-Robots-Tag",
            Self::Signal(kind) => kind.name(),
        }
    }
}
