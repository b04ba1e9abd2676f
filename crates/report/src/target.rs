//! Turns what a person typed into the path that a crawler would request, as a browser would.

use std::borrow::Cow;
use std::fmt;

use robots_page::parse_url;
use url::{Position, Url};

use crate::sentence::{code, number};
use crate::{Sentence, say};

/// The longest URL that is accepted.
pub const MAX_URL_BYTES: usize = 64 << 10;

/// Stands in for the site when only a path was typed.
const PLACEHOLDER_ORIGIN: &str = "https://example.com";

/// The schemes for which crawlers ask for a robots.txt.
const CRAWLED_SCHEMES: [&str; 3] = ["https", "http", "ftp"];

/// Schemes written without `//`. Any other word before a colon is part of a path, as in `Talk:Cats`.
const OPAQUE_SCHEMES: [&str; 8] =
    ["mailto", "javascript", "data", "tel", "sms", "about", "blob", "view-source"];

/// The URL that a question is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target<'t> {
    typed: Cow<'t, str>,
    origin: Option<Cow<'t, str>>,
    path: Cow<'t, str>,
}

/// Why typed text is no URL that robots.txt could apply to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UrlError {
    Empty,
    TooLong,
    SeveralLines,
    Scheme(String),
    MissingColon,
    Malformed(url::ParseError),
}

impl<'t> Target<'t> {
    /// Reads a URL, with or without its scheme, or a path. Tidy input is borrowed, not copied.
    #[inline]
    pub fn parse(typed: &'t str) -> Result<Self, UrlError> {
        if typed.len() > MAX_URL_BYTES {
            return Err(UrlError::TooLong);
        }
        Self::already_normal(typed).map_or_else(|| Self::normalised(typed), Ok)
    }

    /// Takes `path` untouched.
    pub fn raw(path: &'t str) -> Self {
        Self { typed: path.into(), origin: None, path: path.into() }
    }

    /// The text as it was given.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The string that rules are compared with: the path and the query.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Scheme, host and port, such as `https://example.com`, if the text had a host.
    pub fn origin(&self) -> Option<&str> {
        self.origin.as_deref()
    }

    /// The whole URL. A bare path is put on `https://example.com`.
    pub fn url(&self) -> Option<Url> {
        parse_url(None, &[self.origin().unwrap_or(PLACEHOLDER_ORIGIN), &self.path].concat()).ok()
    }

    pub fn into_owned(self) -> Target<'static> {
        let own = |text: Cow<str>| Cow::Owned(text.into_owned());
        Target { typed: own(self.typed), origin: self.origin.map(own), path: own(self.path) }
    }

    /// Says how the text was read, where that could surprise.
    pub fn note(&self) -> Option<Sentence> {
        let typed = self.typed.trim();
        let first_piece = first_piece(typed);
        if self.origin.is_none() && self.typed != self.path && could_be_host(first_piece) {
            return Some(say!(
                "{} was read as a **path**, {}. If you meant a site, put `https://` before it.",
                code(typed),
                code(self.path())
            ));
        }
        let is_as_typed = match self.origin {
            Some(_) => typed.ends_with(self.path()) || (self.path == "/" && !typed.contains('#')),
            None => typed == self.path,
        };
        (!is_as_typed).then(|| {
            say!(
                "A crawler asks for this URL as {}, so that is what the rules are compared with.",
                code(self.path())
            )
        })
    }

    #[inline]
    fn already_normal(typed: &'t str) -> Option<Self> {
        let origin_length = match typed.as_bytes() {
            [b'/', b'/', ..] => return None,
            [b'/', ..] => 0,
            _ => normal_origin_length(typed)?,
        };
        let (origin, path) = typed.split_at(origin_length);
        is_normal_path(path.as_bytes()).then(|| Self {
            typed: typed.into(),
            origin: (!origin.is_empty()).then_some(origin.into()),
            path: path.into(),
        })
    }

    fn normalised(typed: &'t str) -> Result<Self, UrlError> {
        let text = typed.trim();
        if text.is_empty() {
            return Err(UrlError::Empty);
        } else if text.contains(['\n', '\r']) {
            return Err(UrlError::SeveralLines);
        }
        let absolute = with_scheme(text)?;
        let separator = if text.starts_with(['/', '\\']) { "" } else { "/" };
        let on_placeholder = || [PLACEHOLDER_ORIGIN, separator, text].concat();
        let has_host = absolute.is_some();
        let url = parse_url(None, &absolute.unwrap_or_else(on_placeholder));
        let url = url.map_err(UrlError::Malformed)?;
        let host_and_port = &url[Position::BeforeHost..Position::AfterPort];
        Ok(Self {
            typed: typed.into(),
            origin: has_host.then(|| [url.scheme(), "://", host_and_port].concat().into()),
            path: upper_case_escapes(&url[Position::BeforePath..Position::AfterQuery]).into(),
        })
    }
}

impl UrlError {
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Empty => say!("No URL was given. Type a whole URL, or a path such as `/shop/`."),
            Self::TooLong => {
                say!(
                    "This URL is longer than the limit of {} KiB.",
                    number(MAX_URL_BYTES as u64 >> 10)
                )
            }
            Self::SeveralLines => say!("This is more than one line. Give one URL at a time."),
            Self::Scheme(scheme) => say!(
                "robots.txt does not apply to {} addresses. Use one that starts with `https://` or `http://`, or a path.",
                code(format!("{scheme}:"))
            ),
            Self::MissingColon => say!("This URL lacks the colon in `https://`."),
            Self::Malformed(cause) => say!("This is not a usable URL: {}.", cause.to_string()),
        }
    }
}

impl fmt::Display for UrlError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(formatter)
    }
}

impl std::error::Error for UrlError {}

/// The text as an absolute URL, or `None` if it is a path.
fn with_scheme(text: &str) -> Result<Option<String>, UrlError> {
    let is_among =
        |schemes: &[&str], word: &str| schemes.iter().any(|it| it.eq_ignore_ascii_case(word));
    let first = first_piece(text);
    let after_first = &text[first.len()..];
    let (before_colon, after_colon) = first.rsplit_once(':').unwrap_or((first, ""));
    if let Some((scheme, rest)) = first.split_once(':') {
        if is_among(&CRAWLED_SCHEMES, scheme) {
            return Ok(Some(text.to_owned()));
        } else if is_among(&OPAQUE_SCHEMES, scheme)
            || (rest.is_empty() && after_first.starts_with("//"))
        {
            return Err(UrlError::Scheme(scheme.to_owned()));
        }
    } else if is_among(&CRAWLED_SCHEMES, first) && after_first.starts_with("//") {
        return Err(UrlError::MissingColon);
    }
    let has_port = !before_colon.is_empty()
        && !after_colon.is_empty()
        && after_colon.bytes().all(|byte| byte.is_ascii_digit());
    let is_host = first.eq_ignore_ascii_case("localhost")
        || has_port
        || (first.contains('.') && !first.starts_with('.') && after_first.starts_with('/'));
    let prefix =
        if text.starts_with("//") { Some("https:") } else { is_host.then_some("https://") };
    Ok(prefix.map(|prefix| [prefix, text].concat()))
}

fn first_piece(text: &str) -> &str {
    text.split(['/', '?', '#']).next().unwrap_or(text)
}

/// Whether a lone word such as `example.com` might have been meant as a site.
fn could_be_host(piece: &str) -> bool {
    const FILE_ENDINGS: [&str; 12] =
        ["html", "htm", "php", "asp", "aspx", "txt", "xml", "pdf", "css", "js", "jpg", "png"];
    piece.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty() && !ending.is_empty() && !FILE_ENDINGS.contains(&ending)
    })
}

fn upper_case_escapes(path: &str) -> String {
    let mut upper = path.to_owned();
    for (position, _) in path.match_indices('%') {
        if let Some(digits) = upper.get_mut(position + 1..position + 3)
            && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
        {
            digits.make_ascii_uppercase();
        }
    }
    upper
}

/// The length of `https://host`, if parsing would leave it as it is.
fn normal_origin_length(typed: &str) -> Option<usize> {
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
fn is_normal_path(path: &[u8]) -> bool {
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
