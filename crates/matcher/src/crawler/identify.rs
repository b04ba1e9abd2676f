//! Finds the crawler's name in what a person typed or pasted.

use super::Profile;

/// How the name was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identification {
    /// The text is the name.
    Name,
    /// The leftmost token in the text that the table knows.
    KnownToken,
    /// The product after `compatible;`.
    Compatible,
    FirstProduct,
}

pub(super) fn identify(text: &str) -> (&str, Identification) {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return (text, Identification::Name);
    }
    let text = without_header_name(text.trim());
    if let Some(token) = words(text).flat_map(pieces).find(|it| Profile::find(it).is_some()) {
        let is_alone = token.len() == text.len();
        return (token, if is_alone { Identification::Name } else { Identification::KnownToken });
    }
    if !text.contains(['/', '(']) {
        return (text, Identification::Name);
    }
    let mut compatible = words(text).skip_while(|word| !word.eq_ignore_ascii_case("compatible"));
    match compatible.nth(1) {
        Some(word) => (product(word), Identification::Compatible),
        None => (words(text).next().map_or(text, product), Identification::FirstProduct),
    }
}

/// Drops the `User-Agent:` that comes along when a whole header line is copied, as from `curl -v`.
fn without_header_name(mut text: &str) -> &str {
    while let Some((name, value)) = text.split_once(':')
        && name.trim_matches(['>', ' ']).eq_ignore_ascii_case("user-agent")
    {
        text = value.trim();
    }
    text
}

/// The words that are not addresses. IIS logs write `+` for a space.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_address =
        |word: &str| word.contains("://") || word.contains('@') || word.starts_with("www.");
    text.split(|it: char| it.is_whitespace() || ";(),+\"".contains(it))
        .filter(move |word| !word.is_empty() && !is_address(word))
}

/// A dot stays inside its piece, so that `mj12bot.com` is not taken for a token.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    word.split(|it: char| !it.is_alphanumeric() && !"-_!.".contains(it))
        .map(|piece| piece.trim_end_matches(['.', '!']))
}

fn product(word: &str) -> &str {
    without_header_name(word.split('/').next().unwrap_or(word))
}
