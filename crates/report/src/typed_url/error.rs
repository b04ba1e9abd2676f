//! Text that is no usable URL.

use std::fmt;

use super::MAX_URL_BYTES;
use crate::secrets::Secret;
use crate::sentence::{code, number};
use crate::{Sentence, say};

/// Why typed text is no URL that robots.txt could apply to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UrlError {
    Empty,
    TooLong,
    SeveralLines,
    /// A cookie, say, that was pasted in the wrong place.
    Secret(Secret),
    Scheme(String),
    MissingColon,
    Malformed(url::ParseError),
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
            Self::Secret(secret) => say!("This is {}, not a URL.", secret.name()),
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
