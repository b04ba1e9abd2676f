//! A state as the fragment of a link, `v1.` and deflated JSON in base64, or as a saved file.

use std::{fmt, rc::Rc};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use crate::{MAX_LINK_BYTES, State, VERSION, View, plain};

const COMPRESSION_LEVEL: u8 = 6;

/// What the fragment of an address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A place in the app, with the user's own work left as it is. `lesson` may be empty.
    Place { view: View, lesson: Rc<str> },
    /// A whole question.
    State(Box<State>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
    TooLarge,
}

/// How well a link of some length travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSize {
    Short,
    /// Past 8 KB, chat and mail programs start to cut links.
    Long,
    /// Past 1 MB, browsers start to refuse them.
    TooLong,
}

impl Link {
    /// Reads a fragment, with or without its `#`, in the compressed or the plain form.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let Some(encoded) = after_version(fragment)? else {
            return plain::parse(fragment);
        };
        let deflated = BASE64_URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Damaged)?;
        let json =
            decompress_to_vec_zlib_with_limit(&deflated, MAX_LINK_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                    _ => LinkError::Damaged,
                }
            })?;
        from_json(&json).map(|state| Self::State(Box::new(state)))
    }
}

impl State {
    /// The shortest fragment that holds all of this state. `None` if a link with it would not work.
    pub fn to_link_fragment(&self) -> Option<String> {
        let fragment = if self.is_place() { self.place() } else { self.to_fragment().ok()? };
        (LinkSize::of(&fragment) != LinkSize::TooLong).then_some(fragment)
    }

    /// The fragment, without its `#`, that holds all of this state. See [`crate::share`].
    pub fn to_fragment(&self) -> Result<String, LinkError> {
        let json = self.to_json();
        if json.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLarge);
        }
        // zlib's checksum turns a mangled link into an error instead of another robots.txt.
        let deflated = compress_to_vec_zlib(&json, COMPRESSION_LEVEL);
        Ok(format!("v{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(deflated)))
    }

    /// The uncompressed form, `v1.` and JSON, for drafts and for states too large for a link.
    pub fn to_saved(&self) -> Vec<u8> {
        [format!("v{VERSION}.").into_bytes(), self.to_json()].concat()
    }

    pub fn from_saved(saved: &[u8]) -> Result<Self, LinkError> {
        let text = str::from_utf8(saved).map_err(|_| LinkError::Damaged)?;
        from_json(after_version(text)?.ok_or(LinkError::Damaged)?.as_bytes())
    }

    fn to_json(&self) -> Vec<u8> {
        // Writing strings to memory cannot fail.
        serde_json::to_vec(self).unwrap_or_default()
    }
}

impl LinkSize {
    pub fn of(link: &str) -> Self {
        match link.len() {
            0..=8_000 => Self::Short,
            8_001..=1_000_000 => Self::Long,
            _ => Self::TooLong,
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Damaged => {
                "This link is broken: it may have been cut short or changed on its way to you."
            }
            Self::Newer => "This link was made by a newer version of Robots Playground.",
            Self::TooLarge => "This link holds more than the limit of 16 MiB.",
        })
    }
}

impl std::error::Error for LinkError {}

/// What follows `v1.`, or `None` if the text names no version.
fn after_version(text: &str) -> Result<Option<&str>, LinkError> {
    let versioned = text.strip_prefix('v').and_then(|rest| rest.split_once('.'));
    match versioned.map(|(version, rest)| (version.parse::<u32>(), rest)) {
        Some((Ok(VERSION), rest)) => Ok(Some(rest)),
        Some((Ok(version), _)) if version > VERSION => Err(LinkError::Newer),
        _ => Ok(None),
    }
}

fn from_json(json: &[u8]) -> Result<State, LinkError> {
    serde_json::from_slice(json).map_err(|_| LinkError::Damaged)
}
