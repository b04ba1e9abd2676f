//! Recognises the URLs that parsing would leave as they are, which is nearly all in a long list.

/// The length of `https://host`, if parsing would leave it as it is.
pub(super) fn normal_origin_length(typed: &str) -> Option<usize> {
    let rest = typed.strip_prefix("https://").or_else(|| typed.strip_prefix("http://"))?;
    let in_host = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-');
    let (host, path) = rest.split_at(rest.bytes().take_while(in_host).count());
    // A last label that starts with a digit may be an IP address in one of its many spellings.
    let last_label = host.as_bytes().rsplit(|&byte| byte == b'.').next()?;
    let is_name = last_label.first().is_some_and(u8::is_ascii_lowercase);
    let may_be_punycode = host.as_bytes().windows(2).any(|pair| pair == b"--");
    (is_name && !may_be_punycode && path.starts_with('/')).then_some(typed.len() - path.len())
}

/// Whether parsing would leave a path and query as they are. It may say no when they would stay.
#[inline]
pub(super) fn is_normal_path(path: &[u8]) -> bool {
    const IS_PLAIN: [bool; 256] = {
        let (mut table, punctuation) = ([false; 256], b"-._~!$&()*+,;=:@/?[]");
        let mut byte = 0;
        while byte < 128 {
            table[byte] = (byte as u8).is_ascii_alphanumeric();
            byte += 1;
        }
        byte = 0;
        while byte < punctuation.len() {
            table[punctuation[byte] as usize] = true;
            byte += 1;
        }
        table
    };
    let is_upper_hex = |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'F');
    let is_normal_escape = |digits: &[u8]| digits.iter().all(is_upper_hex) && digits != b"2E";
    let mut previous = 0;
    path.iter().enumerate().all(|(position, &byte)| {
        let opens_dot_segment = (std::mem::replace(&mut previous, byte), byte) == (b'/', b'.');
        (IS_PLAIN[usize::from(byte)] && !opens_dot_segment)
            || (byte == b'%' && path.get(position + 1..position + 3).is_some_and(is_normal_escape))
    })
}
