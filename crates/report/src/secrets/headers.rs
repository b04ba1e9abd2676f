//! Cookie and authorization headers, as curl, wget, PowerShell and browsers' tools print them.

use super::{Secret, after};

const NAMES: [(&[u8], Secret); 10] = [
    (b"set-cookie", Secret::Cookie),
    (b"cookie", Secret::Cookie),
    (b"authorization", Secret::Authorization),
    (b"proxy-authorization", Secret::Authorization),
    (b"x-api-key", Secret::Authorization),
    (b"x-auth-token", Secret::Authorization),
    (b"x-access-token", Secret::Authorization),
    (b"x-csrf-token", Secret::Authorization),
    (b"x-xsrf-token", Secret::Authorization),
    (b"x-amz-security-token", Secret::Authorization),
];

/// Lines of "Copy as cURL" and "Copy as PowerShell", and of what `curl -v` says about its cookie jar.
const COMMAND_LINES: [(&[u8], Secret); 7] = [
    (b"$session.Cookies.Add(", Secret::Cookie),
    (b"-b ", Secret::Cookie),
    (b"--cookie ", Secret::Cookie),
    (b"-u ", Secret::Authorization),
    (b"--user ", Secret::Authorization),
    (b"* Added cookie ", Secret::Cookie),
    (b"* Replaced cookie ", Secret::Cookie),
];

pub(super) struct Credential {
    pub secret: Secret,
    /// False while the name stands alone: browsers' tools put the value on the next line.
    pub has_value: bool,
    indent: usize,
}

impl Credential {
    pub fn read(line: &[u8]) -> Option<Self> {
        let text = line.trim_ascii();
        let (secret, has_value) = (of_command(text).map(|secret| (secret, true)))
            .or_else(|| at_start(text))
            .or_else(|| within(text).map(|secret| (secret, true)))?;
        Some(Self { secret, has_value, indent: indent(line) })
    }

    /// Whether the next line is this header's value, or a fold of it.
    pub fn goes_on_in(&mut self, line: &[u8]) -> bool {
        let text = line.trim_ascii();
        if text.is_empty() || text.starts_with(b"<") {
            return false;
        } else if std::mem::replace(&mut self.has_value, true) {
            return indent(line) > self.indent && text.contains(&b'=');
        }
        text.contains(&b'=') || (self.secret == Secret::Authorization && !is_prose(text))
    }
}

/// A command may be on one line, with its options anywhere in it.
fn of_command(text: &[u8]) -> Option<Secret> {
    let is_whole_command = text.starts_with(b"curl") || text.starts_with(b"$session");
    let words = memchr::memchr_iter(b' ', text).map(|space| space + 1).filter(|_| is_whole_command);
    [0].into_iter().chain(words).find_map(|start| {
        let (_, secret) = COMMAND_LINES.iter().find(|(it, _)| text[start..].starts_with(it))?;
        Some(*secret)
    })
}

/// The name opens the line, after any `<`, `>` or quotation mark. Says if a value follows.
fn at_start(text: &[u8]) -> Option<(Secret, bool)> {
    let text = after(text, b"\"name\":").unwrap_or(text);
    let start = text.iter().position(|it| it.is_ascii_alphanumeric() || *it == b'/')?;
    let (secret, rest) = name(&text[start..])?;
    let is_separated = rest.trim_ascii_start().starts_with(b":")
        || [&b"\":"[..], b"':", b"\"=", b"\t", b"  "].iter().any(|it| rest.starts_with(it));
    let has_value = !value(rest).is_empty();
    ((is_separated || !has_value) && !is_prose(value(rest))).then_some((secret, has_value))
}

/// A credential is a pair, a token, or a scheme and a token.
fn is_prose(value: &[u8]) -> bool {
    const SCHEMES: [&[u8]; 6] = [b"bearer", b"basic", b"token", b"oauth", b"negotiate", b"ntlm"];
    let mut words = value.split(|&byte| byte == b' ');
    let first = words.next().unwrap_or_default();
    let is_scheme = SCHEMES.iter().any(|scheme| first.eq_ignore_ascii_case(scheme));
    let is_word = first.iter().all(u8::is_ascii_alphabetic) && !is_scheme;
    is_word && words.count() > 1 && !value.contains(&b'=')
}

/// Further along a line the name may be prose, so its value has to look the part.
fn within(text: &[u8]) -> Option<Secret> {
    memchr::memchr_iter(b':', text).find_map(|colon| {
        let before = text[..colon].strip_suffix(b"\"").unwrap_or(&text[..colon]);
        let start = before.iter().rposition(|it| !it.is_ascii_alphabetic() && *it != b'-')?;
        let (secret, rest) = name(&before[start + 1..])?;
        let is_named = rest.is_empty() && b" \t'\"[".contains(&before[start]);
        let value = value(&text[colon..]);
        let is_pair = || value.iter().find(|it| b"= :,".contains(it)) == Some(&b'=');
        let is_credential = match secret {
            Secret::Cookie => is_pair(),
            _ if before[start] != b' ' => true,
            _ => after(value, b"bearer ").or(after(value, b"basic ")).is_some(),
        };
        (is_named && is_credential).then_some(secret)
    })
}

fn name(text: &[u8]) -> Option<(Secret, &[u8])> {
    NAMES.iter().find_map(|(name, secret)| Some((*secret, after(text, name)?)))
}

fn value(after_name: &[u8]) -> &[u8] {
    let start = after_name.iter().position(|it| !b": \t\"',[{".contains(it));
    &after_name[start.unwrap_or(after_name.len())..]
}

fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
