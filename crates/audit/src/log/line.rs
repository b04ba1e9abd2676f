//! One line of an Apache or nginx log:
//! `address - user [time] "GET /path HTTP/1.1" status size "referrer" "User-Agent"`.

use std::borrow::Cow;

use chrono::DateTime;
use memchr::{memchr, memchr2};
use robots_report::secrets::is_log_line;

/// How many lines at the top of a file may fail to be requests.
const LINES_TRIED: usize = 20;

/// Fields before the address or after the User-Agent, which many servers add, do no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LogLine<'a> {
    before_time: &'a [u8],
    pub time: &'a [u8],
    request: &'a [u8],
    /// `None` in the common format.
    pub user_agent: Option<&'a [u8]>,
}

/// Whether the text starts as a log in the combined format does.
pub fn is_log(text: &[u8]) -> bool {
    first_lines(text).any(|line| LogLine::parse(line).is_some())
}

/// Whether the text starts as a log does, in whatever format.
pub fn is_any_log(text: &[u8]) -> bool {
    let (mut lines, mut requests) = (0, 0);
    for line in first_lines(text).filter(|line| !line.starts_with(b"#")) {
        lines += 1;
        requests += usize::from(is_log_line(line));
    }
    is_log(text) || is_w3c_log(text) || 2 * requests > lines
}

/// As IIS and CloudFront write them.
pub(crate) fn is_w3c_log(text: &[u8]) -> bool {
    first_lines(text).any(|line| line.starts_with(b"#Fields: "))
}

fn first_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()).take(LINES_TRIED)
}

impl<'a> LogLine<'a> {
    pub fn parse(line: &'a [u8]) -> Option<Self> {
        let (before_request, request, rest) = quoted(line)?;
        let stamped = before_request.trim_ascii_end().strip_suffix(b"]")?;
        let bracket = stamped.iter().rposition(|&byte| byte == b'[')?;
        let (before_time, time) = (&stamped[..bracket], &stamped[bracket + 1..]);
        let has_status = rest.trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
        let user_agent = quoted(rest).and_then(|(_, _referrer, rest)| quoted(rest));
        let user_agent = user_agent.map(|(_, user_agent, _)| user_agent);
        has_status.then_some(Self { before_time, time, request, user_agent })
    }

    /// What was requested, with the log's escapes undone. `None` for `-`, `OPTIONS *` and noise.
    pub fn path(&self) -> Option<Cow<'a, [u8]>> {
        let target = &self.request[memchr(b' ', self.request)? + 1..];
        let version = target.iter().rposition(|&byte| byte == b' ');
        let version = version.filter(|&space| target[space..].starts_with(b" HTTP/"));
        let mut path = &target[..version.unwrap_or(target.len())];
        if let Some(rest) = path.strip_prefix(b"http://").or_else(|| path.strip_prefix(b"https://"))
        {
            path = memchr(b'/', rest).map_or(b"/", |slash| &rest[slash..]);
        }
        path.starts_with(b"/").then(|| unescaped(path))
    }

    /// The host that Apache's `vhost_combined` format puts before the visitor's address.
    pub fn virtual_host(&self) -> Option<&'a [u8]> {
        let mut fields = self.before_time.trim_ascii().split(|&byte| byte == b' ');
        let host = fields.next()?.split(|&byte| byte == b':').next()?;
        let is_name = host.contains(&b'.') && host.last().is_some_and(u8::is_ascii_alphabetic);
        (is_name && fields.count() == 3).then_some(host)
    }
}

/// Unix seconds, from the servers' default form or from ISO 8601.
pub(super) fn parse_time(stamp: &[u8]) -> Option<i64> {
    let stamp = str::from_utf8(stamp).ok()?;
    let time = DateTime::parse_from_str(stamp, "%d/%b/%Y:%H:%M:%S%.f %z");
    Some(time.or_else(|_| DateTime::parse_from_rfc3339(stamp)).ok()?.timestamp())
}

/// What is before, inside and after the first pair of quotation marks.
fn quoted(text: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let start = memchr(b'"', text)? + 1;
    let mut end = start;
    loop {
        end += memchr2(b'"', b'\\', text.get(end..)?)?;
        if text[end] == b'"' {
            return Some((&text[..start - 1], &text[start..end], &text[end + 1..]));
        }
        end += 2;
    }
}

/// Both servers write `\xC3` for a byte outside ASCII, and Apache `\"` and `\\`.
fn unescaped(mut text: &[u8]) -> Cow<'_, [u8]> {
    if memchr(b'\\', text).is_none() {
        return text.into();
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut plain = Vec::new();
    while let [first, rest @ ..] = text {
        let (byte, rest) = match (first, rest) {
            (b'\\', [b'x', high, low, after @ ..]) => match digit(high).zip(digit(low)) {
                Some((high, low)) => ((high * 16 + low) as u8, after),
                None => (*first, rest),
            },
            (b'\\', [escaped @ (b'"' | b'\\'), after @ ..]) => (*escaped, after),
            _ => (*first, rest),
        };
        plain.push(byte);
        text = rest;
    }
    plain.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path_of(request: &str) -> Option<String> {
        let line = format!("::1 - - [x] \"{request}\" 200 1");
        let path = LogLine::parse(line.as_bytes()).unwrap().path()?;
        Some(String::from_utf8(path.into_owned()).unwrap())
    }

    #[test]
    fn extra_fields_and_escaped_quotes_do_not_shift_the_user_agent() {
        let text =
            br#"a.test:443 ::1 - - [t] "GET / HTTP/2.0" 200 1 "/\"x\" \\" "Bot/1" "10.0.0.1""#;
        let line = LogLine::parse(text).unwrap();
        assert_eq!(line.user_agent, Some(&b"Bot/1"[..]));
        assert_eq!(line.virtual_host(), Some(&b"a.test"[..]));
    }

    #[test]
    fn the_path_is_what_was_sent() {
        assert_eq!(path_of(r"GET /caf\xC3\xa9 x HTTP/1.1").unwrap(), "/café x");
        assert_eq!(path_of("GET http://a.test/b?c HTTP/1.0").unwrap(), "/b?c");
        assert_eq!(path_of("GET //a/../b").unwrap(), "//a/../b");
        assert_eq!([path_of("-"), path_of("OPTIONS * HTTP/1.0")], [None, None]);
    }

    #[test]
    fn the_offset_of_a_time_is_applied() {
        assert_eq!(parse_time(b"01/Jan/1970:02:00:07 +0200"), Some(7));
        assert_eq!(parse_time(b"1970-01-01T00:00:07+00:00"), Some(7));
    }
}
