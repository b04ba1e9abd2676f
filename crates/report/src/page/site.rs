//! Resolves a page's addresses, and tells those that its robots.txt covers from the rest.

use robots_page::{Page, parse_url};
use url::{Position, Url};

use crate::Target;

/// The page's own address, and the one against which its links resolve.
pub(super) struct Site(Option<(Url, Url)>);

/// Where an address on the page leads.
pub(super) enum Destination {
    /// The whole URL, and the path that this robots.txt judges.
    SameSite(String, Target<'static>),
    OtherSite(String),
    /// Such as `mailto:`.
    NotWeb(String),
    Unreadable,
}

impl Site {
    pub fn new(target: &Target, page: &Page) -> Self {
        Self(target.url().map(|url| (url.clone(), page.html.base_url(&url))))
    }

    pub fn resolve(&self, address: &str) -> Destination {
        let Some((page_url, base)) = &self.0 else { return Destination::Unreadable };
        let Ok(mut url) = parse_url(Some(base), address) else { return Destination::Unreadable };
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
