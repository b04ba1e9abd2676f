//! Turns what a person typed into the path that a crawler would request, as a browser would.

mod error;
mod tidy;

use std::borrow::Cow;

use robots_page::parse_url;
use url::{Position, Url};

pub use error::UrlError;

use crate::sentence::code;
use crate::{Sentence, say, secrets};
use tidy::{is_normal_path, normal_origin_length};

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

impl<'t> Target<'t> {
    /// Reads a URL, with or without its scheme, or a path. Tidy input is borrowed, not copied.
    #[inline]
    pub fn parse(typed: &'t str) -> Result<Self, UrlError> {
        if typed.len() > MAX_URL_BYTES {
            return Err(UrlError::TooLong);
        }
        Self::already_normal(typed).map_or_else(|| Self::normalised(typed), Ok)
    }

    /// The path as it can be typed: alone, `//a` would be read as a host.
    pub fn openable(path: &str) -> String {
        [if path.starts_with("//") { PLACEHOLDER_ORIGIN } else { "" }, path].concat()
    }

    /// Takes `path` untouched.
    pub fn raw(path: &'t str) -> Self {
        Self { typed: path.into(), origin: None, path: path.into() }
    }

    /// The text as it was given, less any user name and password.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Scheme, host, port, path and query, and nothing else. It is spelt as it was typed, unless
    /// that holds more than a crawler would send, as `/private/../a` does.
    pub fn shareable(&self) -> String {
        let typed = self.typed.split('#').next().unwrap_or_default().trim();
        let is_same = Target::parse(typed)
            .is_ok_and(|other| (other.origin(), other.path()) == (self.origin(), self.path()));
        let loses_segments = typed.contains("/..") || typed.to_ascii_lowercase().contains("%2e");
        if is_same && !loses_segments { typed.to_owned() } else { self.requested() }
    }

    /// As a crawler sends it, after its origin if it has one.
    pub fn requested(&self) -> String {
        match self.origin() {
            Some(origin) => [origin, &self.path].concat(),
            None => Self::openable(&self.path),
        }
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
                code(self.shareable()),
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
        if let Some(secret) = secrets::whole_line(typed.as_bytes()) {
            return Err(UrlError::Secret(secret));
        }
        let typed = secrets::without_password(typed);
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
        let origin = [url.scheme(), "://", host_and_port].concat();
        let path = upper_case_escapes(&url[Position::BeforePath..Position::AfterQuery]);
        // The URL standard finds a user in more spellings than people use, such as `https:\\me@host`.
        let has_user = !url.username().is_empty() || url.password().is_some();
        Ok(Self {
            typed: if has_user { format!("{origin}{path}").into() } else { typed },
            origin: has_host.then(|| origin.into()),
            path: path.into(),
        })
    }
}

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
