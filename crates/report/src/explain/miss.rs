//! The ways in which a rule can fail to match a path that it was meant for.

use memchr::{memchr2, memmem};
use percent_encoding::percent_decode;
use robots_matcher::Pattern;

/// From the likeliest mistake to the least likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    WholeUrl,
    NoLeadingSlash,
    LetterCase,
    Encoding,
    LiteralWildcard,
    PastSizeLimit,
    TrailingSlash,
    Anchored,
    LaterParameter,
    NotAtStart,
    Unread,
}

/// Tells how rules miss one path.
pub(super) struct Finder<'p> {
    path: &'p [u8],
    loose_path: Vec<u8>,
    buffer: Vec<u8>,
    has_wildcards: bool,
}

impl<'p> Finder<'p> {
    pub fn new(path: &'p [u8], has_wildcards: bool) -> Self {
        let mut loose_path = Vec::new();
        loosen(path, &mut loose_path);
        Self { path, loose_path, buffer: Vec::new(), has_wildcards }
    }

    /// Tries the usual mistakes on a rule, by undoing each and matching again.
    pub fn miss(&mut self, text: &[u8]) -> Option<Miss> {
        let path = self.path;
        if !matches!(text[0], b'/' | b'*') {
            return match path_of_url(text) {
                Some(rest) => Pattern::new(rest).matches(path).then_some(Miss::WholeUrl),
                None => Pattern::new(&[b"*/", text].concat())
                    .matches(path)
                    .then_some(Miss::NoLeadingSlash),
            };
        }
        if !self.has_wildcards && memchr2(b'*', b'$', text).is_some() {
            return Pattern::new(text).matches(path).then_some(Miss::LiteralWildcard);
        }
        let is_plain =
            !text.iter().fold(false, |found, it| found | matches!(it, b'*' | b'$' | b'%'));
        if is_plain && text.len() > path.len() + 1 {
            return None;
        }
        loosen(text, &mut self.buffer);
        if Pattern::new(&self.buffer).matches(&self.loose_path) {
            let ignoring_case =
                Pattern::new(&text.to_ascii_lowercase()).matches(&path.to_ascii_lowercase());
            let is_case = ignoring_case && !differs_only_in_escapes(text, path);
            return Some(if is_case { Miss::LetterCase } else { Miss::Encoding });
        }
        let without_query = path.split(|&byte| byte == b'?').next().unwrap_or(path);
        if text.strip_suffix(b"/") == Some(without_query) {
            Some(Miss::TrailingSlash)
        } else if text
            .strip_suffix(b"$")
            .is_some_and(|it| it != b"/" && Pattern::new(it).matches(path))
        {
            Some(Miss::Anchored)
        } else if !is_plain && text.contains(&b'?') {
            let later: Vec<u8> =
                text.iter().map(|&it| if it == b'?' { b'&' } else { it }).collect();
            Pattern::new(&later).matches(path).then_some(Miss::LaterParameter)
        } else {
            let is_deeper =
                is_plain && text.len() > 2 && memmem::find(without_query, text).is_some();
            is_deeper.then_some(Miss::NotAtStart)
        }
    }
}

pub(super) fn path_of_url(text: &[u8]) -> Option<&[u8]> {
    let rest = &text[memmem::find(text, b"://")? + 3..];
    Some(rest.iter().position(|&byte| byte == b'/').map_or(b"/", |slash| &rest[slash..]))
}

/// Decodes every escape and drops letter case.
fn loosen(text: &[u8], buffer: &mut Vec<u8>) {
    buffer.clear();
    match text.contains(&b'%') {
        true => buffer.extend(percent_decode(text)),
        false => buffer.extend_from_slice(text),
    }
    buffer.make_ascii_lowercase();
}

fn differs_only_in_escapes(text: &[u8], path: &[u8]) -> bool {
    let decode = |text| percent_decode(text).collect::<Vec<u8>>();
    Pattern::new(&decode(text)).matches(&decode(path))
}
