//! Resolves a page's addresses, and tells those that its robots.txt covers from the rest.

use robots_page::{Page, parse_url};
use url::{ParseError, Position, Url};

use crate::{Sentence, Target, say};

/// The page's own address, and the one against which its links resolve.
pub(super) struct Site(Option<(Url, Option<Url>)>);

/// Where an address on the page leads.
pub(super) enum Destination {
    /// The whole URL, and the path that this robots.txt judges.
    SameSite(String, Target<'static>),
    OtherSite(String),
    /// Such as `mailto:`.
    NotWeb(String),
    Unreadable,
    /// Relative, on a page whose base is too long for its number of links.
    Unresolved,
}

/// Why a [`Destination::Unresolved`] has no verdict.
pub(super) fn why_unresolved() -> Sentence {
    say!("It was not checked: the page's URL or `<base>` is too long to join to so many links.")
}

impl Site {
    pub fn new(target: &Target, page: &Page) -> Self {
        Self(target.url().map(|url| (url.clone(), page.html.base_url(&url))))
    }

    pub fn resolve(&self, address: &str) -> Destination {
        let Some((page_url, base)) = &self.0 else { return Destination::Unreadable };
        let mut url = match parse_url(base.as_ref(), address) {
            Ok(url) => url,
            Err(ParseError::RelativeUrlWithoutBase) => return Destination::Unresolved,
            Err(_) => return Destination::Unreadable,
        };
        if !matches!(url.scheme(), "http" | "https" | "ftp") {
            return Destination::NotWeb(url.into());
        }
        url.set_fragment(None);
        let host_and_port = Position::BeforeHost..Position::AfterPort;
        if url.scheme() != page_url.scheme()
            || url[host_and_port.clone()] != page_url[host_and_port]
        {
            return Destination::OtherSite(url.into());
        }
        match Target::parse(url.as_str()).map(Target::into_owned) {
            Ok(target) => Destination::SameSite(url.into(), target),
            Err(_) => Destination::Unreadable,
        }
    }
}
