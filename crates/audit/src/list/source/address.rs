//! Tells a URL from the other things that end up in a list.
//!
//! A typed URL may be any word, which is then a path. In a list, `Total` or `n/a` is far more likely
//! to be a stray row, so a path must start with its slash.

use std::borrow::Cow;

use memchr::{memchr, memchr3};
use robots_report::secrets::{self, Secret};
use robots_report::{MAX_URL_BYTES, Sentence, Target, say};

/// White space, and the invisible marks that copying and joining files leave at the ends of a row.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{FEFF}' | '\u{200B}'))
}

/// Rows are shown and exported, so a password goes, and so does all of a cookie or a log line.
pub(super) fn take_secrets(cell: &mut Vec<u8>) -> Option<Secret> {
    let is_tidy_url = cell.starts_with(b"http") || cell.starts_with(b"/");
    if is_tidy_url && memchr3(b' ', b'\t', b'@', cell).is_none() {
        return None;
    }
    let secret = secrets::whole_line(cell);
    if secret.is_some() {
        cell.clear();
    } else if let Cow::Owned(text) = secrets::without_password(&String::from_utf8_lossy(cell)) {
        *cell = text.into_bytes();
    }
    secret
}

pub(super) fn read(text: &str) -> Result<Target<'_>, Sentence> {
    if text.is_empty() {
        return Err(say!("Its URL is missing."));
    }
    let target = Target::parse(text).map_err(|error| error.sentence())?;
    let has_clear_start = has_scheme(text) || text.starts_with('/');
    if !has_clear_start && !target.origin().is_some_and(|origin| is_named_host(origin, text)) {
        return Err(say!("Start a URL with `https://`, and a path with `/`."));
    } else if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(not_utf8());
    } else if holds_second_url(text) {
        return Err(say!("It holds more than one URL. Give each a line of its own."));
    } else if memchr(b'\t', text.as_bytes()).is_some() {
        return Err(say!("It has a tab in it, as a row of a table would."));
    }
    Ok(target)
}

/// Whether a cell is a URL, for finding the URL column.
pub(super) fn is_url(cell: &str) -> bool {
    cell.len() <= MAX_URL_BYTES && read(trim(cell)).is_ok()
}

pub(super) fn not_utf8() -> Sentence {
    say!("It has characters that are not UTF-8, so its address is unknown. Save the file as UTF-8.")
}

fn has_scheme(text: &str) -> bool {
    let starts_with = |it: &str| text.get(..it.len()).is_some_and(|s| s.eq_ignore_ascii_case(it));
    ["https://", "http://", "ftp://"].into_iter().any(starts_with)
}

/// `example.com/a` and `localhost:8080` are, unlike `12:30`, `1.5/10` and `me@example.com/x`.
fn is_named_host(origin: &str, text: &str) -> bool {
    let host = origin.split(['/', ':']).nth(3).unwrap_or_default();
    let has_name = |(_, ending): (_, &str)| ending.starts_with(|it: char| it.is_ascii_lowercase());
    let has_user = text.split('/').next().is_some_and(|first| first.contains('@'));
    !has_user && (host == "localhost" || host.rsplit_once('.').is_some_and(has_name))
}

/// After a space, or after a comma or semicolon that is not in the query, where URLs are common.
fn holds_second_url(text: &str) -> bool {
    let query = memchr(b'?', text.as_bytes()).unwrap_or(text.len());
    memchr::memchr3_iter(b' ', b',', b';', text.as_bytes())
        .any(|at| (at < query || text.as_bytes()[at] == b' ') && has_scheme(&text[at + 1..]))
}
