//! What people paste by accident: cookies, authorization, passwords in addresses and access logs.
//!
//! These are known by their shape, whatever text they are in. That is enough for a draft, which
//! stays in the browser, and for quoting. A link must not rely on it alone, as shapes can be missed.

mod addresses;
mod headers;
mod logs;

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr2;

pub use addresses::{
    fragments, fragments_with_tokens, is_secret_name, parameter_values, parameters,
    without_password,
};
pub use logs::is_log_line;

/// A longer line is a minified page or script, in which any shape turns up by chance.
const LONGEST_SECRET_LINE: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    Cookie,
    Authorization,
    LogLine,
    /// The `user:password@` of an address.
    Password,
    /// The `#…` of an address, where sign-in pages put tokens.
    Fragment,
}

/// The bytes to leave out. A whole line comes with its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub secret: Secret,
    pub range: Range<usize>,
}

/// Every cookie, authorization and log line, and every password, in the order of the text.
pub fn find(text: &[u8]) -> Vec<Found> {
    let mut found = Vec::new();
    let mut open_header: Option<(headers::Credential, Option<Found>)> = None;
    let mut markup = Markup::default();
    for (line, range) in lines(text) {
        if let Some((header, lone_name)) = &mut open_header
            && header.goes_on_in(line)
        {
            found.extend(lone_name.take());
            found.push(Found { secret: header.secret, range });
            continue;
        }
        open_header = None;
        let is_open_text = !markup.holds(line) && may_be_secret(line);
        if let Some(header) = is_open_text.then(|| headers::Credential::read(line)).flatten() {
            // A name that stands alone is only a word, until its value follows.
            let mut whole_line = Some(Found { secret: header.secret, range });
            found.extend(whole_line.take_if(|_| header.has_value));
            open_header = Some((header, whole_line));
        } else if is_open_text && is_log_line(line) {
            found.push(Found { secret: Secret::LogLine, range });
        } else {
            found.extend(addresses::passwords(line).map(|it| it.moved_by(range.start)));
        }
    }
    found
}

/// What the line is, if all of it is a secret.
pub fn whole_line(line: &[u8]) -> Option<Secret> {
    let header = may_be_secret(line).then(|| headers::Credential::read(line)).flatten();
    let header = header.filter(|header| header.has_value).map(|header| header.secret);
    header.or_else(|| is_log_line(line).then_some(Secret::LogLine))
}

/// The text less what was found in it.
pub fn remove(text: &[u8], found: &[Found]) -> Vec<u8> {
    let (mut kept, mut position) = (Vec::with_capacity(text.len()), 0);
    for Found { range, .. } in found {
        kept.extend_from_slice(&text[position..range.start.max(position)]);
        position = range.end.max(position);
    }
    kept.extend_from_slice(&text[position..]);
    kept
}

/// One line as a message may show it: a secret line is only named, and addresses are cleaned.
pub fn conceal(line: &[u8]) -> Cow<'_, [u8]> {
    match whole_line(line) {
        Some(secret) => format!("({})", secret.name()).into_bytes().into(),
        None => conceal_in_addresses(line),
    }
}

/// The text less the passwords and fragments of its addresses.
pub fn conceal_in_addresses(text: &[u8]) -> Cow<'_, [u8]> {
    if memchr2(b'@', b'#', text).is_none() {
        return text.into();
    }
    let text = remove(text, &Vec::from_iter(addresses::passwords(text)));
    remove(&text, &fragments(&text)).into()
}

impl Secret {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cookie => "a cookie",
            Self::Authorization => "an authorization header",
            Self::LogLine => "a line of an access log",
            Self::Password => "a password",
            Self::Fragment => "the part of an address after its #",
        }
    }

    pub fn is_whole_line(self) -> bool {
        !matches!(self, Self::Password | Self::Fragment)
    }
}

impl Found {
    fn moved_by(self, offset: usize) -> Self {
        Self { range: self.range.start + offset..self.range.end + offset, ..self }
    }
}

/// Follows whether the text is inside a page or a script, which may speak of cookies and whose lines
/// decide the page's fate. Holds the tag that ends it.
#[derive(Default)]
struct Markup(Option<&'static [u8]>);

impl Markup {
    fn holds(&mut self, line: &[u8]) -> bool {
        const PARTS: [(&[u8], &[u8]); 3] =
            [(b"<html", b"</html"), (b"<!doctype html", b"</html"), (b"<script", b"</script")];
        let is_inside = self.0.is_some();
        for tag in memchr::memchr_iter(b'<', line).map(|at| &line[at..]) {
            self.0 = match self.0 {
                Some(end) => after(tag, end).is_none().then_some(end),
                None => PARTS.iter().find_map(|(start, end)| after(tag, start).and(Some(*end))),
            };
        }
        is_inside
    }
}

/// Comments, rules and markup are their author's own words.
fn may_be_secret(line: &[u8]) -> bool {
    const OWN_WORDS: [&[u8]; 4] = [b"#", b"disallow:", b"allow:", b"sitemap:"];
    const W3C_HEADS: [&[u8]; 3] = [b"#software:", b"#version:", b"#fields:"];
    let line = line.trim_ascii_start();
    let is_markup = matches!(line, [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'!' | b'/', ..]);
    // A W3C log that is pasted into a field of one line has its rows behind its first `#`.
    let is_log = W3C_HEADS.iter().any(|it| after(line, it).is_some());
    let is_own = !is_log && OWN_WORDS.iter().any(|start| after(line, start).is_some());
    !is_markup && !is_own && line.len() <= LONGEST_SECRET_LINE
}

/// What follows `start`, in any letter case.
fn after<'t>(text: &'t [u8], start: &[u8]) -> Option<&'t [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.eq_ignore_ascii_case(start).then_some(rest)
}

/// Each line, and its range with its line end.
fn lines(text: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line_end = if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        let range = start..text.len().min(start + length + line_end);
        start = range.end;
        Some((&rest[..length], range))
    })
}
