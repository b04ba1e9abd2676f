//! A line of an access log, in any server's format: it says who asked for what, and when.

use std::net::{Ipv4Addr, Ipv6Addr};

use memchr::memmem;

use super::may_be_secret;

const SHORTEST_LOG_LINE: usize = 20;
const METHODS: [&[u8]; 7] = [b"GET", b"POST", b"HEAD", b"PUT", b"DELETE", b"OPTIONS", b"PATCH"];

pub fn is_log_line(line: &[u8]) -> bool {
    let has_fields = || line.iter().any(|byte| b" \t,;|".contains(byte));
    if line.len() < SHORTEST_LOG_LINE || !may_be_secret(line) || !has_fields() {
        return false;
    }
    let has_method = words(line).any(|word| METHODS.contains(&word));
    let has_time = has_clock_time(line) || words(line).any(is_unix_time);
    if words(line).any(is_visitor) {
        // JSON may spread one request over several lines.
        let is_json = matches!(line.trim_ascii_start(), [b'{' | b'"', ..]) && line.contains(&b':');
        has_time || has_method || (is_json && memmem::find(line, b"\":").is_some())
    } else {
        // A crawler's export has these columns too, but opens with its URL.
        let opens_with_url =
            [&b"/"[..], b"http://", b"https://"].iter().any(|it| line.starts_with(it));
        has_time && has_method && line.contains(&b'/') && !opens_with_url
    }
}

/// A slash stays in its word, so neither `Chrome/120.0.0.0` nor a URL passes for an address.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = line.split(|byte| byte.is_ascii_whitespace() || b"\"'[]{}(),;|".contains(byte));
    // In `client=192.0.2.1`, the value.
    words.map(|word| match word.contains(&b'/') {
        true => word,
        false => word.rsplit(|&byte| byte == b'=').next().unwrap_or(word),
    })
}

fn is_visitor(word: &[u8]) -> bool {
    let Ok(word) = str::from_utf8(word) else { return false };
    let without_port = word.split(':').next().unwrap_or(word);
    without_port.parse::<Ipv4Addr>().is_ok() || (word != "::" && word.parse::<Ipv6Addr>().is_ok())
}

fn has_clock_time(line: &[u8]) -> bool {
    line.windows(8).any(|time| {
        let is_number = |at: usize| time[at..at + 2].iter().all(u8::is_ascii_digit);
        time[2] == b':' && time[5] == b':' && [0, 3, 6].into_iter().all(is_number)
    })
}

/// Seconds since 1970, or a finer unit, in the years that logs come from.
fn is_unix_time(word: &[u8]) -> bool {
    let word = word.strip_prefix(b":").unwrap_or(word);
    let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(digits, 10 | 13 | 16 | 19) && matches!(word[0], b'1' | b'2')
}
