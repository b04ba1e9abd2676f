//! The addresses that a page refers to, as written. `report` resolves and judges them.

use std::ops::Range;

use super::Reader;
use super::tokens::Tag;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: String,
    pub kind: LinkKind,
    /// The word in `rel` that asks crawlers not to follow: `nofollow`, `ugc` or `sponsored`.
    pub rel: Option<&'static str>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// `a` or `area`.
    Href,
    /// The `src` of a `frame` or `iframe`.
    Frame,
}

/// A file that a crawler needs in order to draw the page or its preview card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub address: String,
    pub kind: ResourceKind,
    pub line: u32,
    /// The bytes of the address.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceKind {
    Stylesheet,
    Script,
    /// `og:image`, which every preview crawler uses.
    OpenGraphImage,
    /// `twitter:image`, which X prefers to `og:image`.
    TwitterImage,
}

impl Reader<'_> {
    pub(super) fn add_link(&mut self, tag: &Tag, attribute: &str, kind: LinkKind) {
        let Some(address) = tag.value(attribute) else { return };
        let rel = ["nofollow", "ugc", "sponsored"].into_iter().find(|it| tag.has_word("rel", it));
        let line = self.lines.line_at(tag.span.start);
        self.html.links.push(Link { address: address.into(), kind, rel, line });
    }

    pub(super) fn add_resource(&mut self, tag: &Tag, attribute: &str, kind: ResourceKind) {
        let Some(address) = tag.value(attribute).filter(|it| !it.trim().is_empty()) else { return };
        let line = self.lines.line_at(tag.span.start);
        let span = tag.attribute(attribute).map_or(0..0, |it| it.value_span.clone());
        self.html.resources.push(Resource { address: address.into(), kind, line, span });
    }
}
