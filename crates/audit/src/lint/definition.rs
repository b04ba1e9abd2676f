//! What a lint is made of: its id, its help and its check.

use super::collector::Collector;
use super::file::File;
use super::finding::Severity;
use super::page::PageView;

/// One kind of mistake. `title`, `what` and `why` mark code with backticks.
pub struct Lint {
    /// Stable, and named for the mistake.
    pub id: &'static str,
    /// The gravest level that it reports.
    pub severity: Severity,
    /// Heads a row of folded findings.
    pub title: &'static str,
    pub what: &'static str,
    pub why: &'static str,
    /// Has the mistake.
    pub before: Example,
    /// Does not; where there is a fix, this is what it gives.
    pub after: Example,
    pub(super) check: Check,
}

#[derive(Clone, Copy)]
pub(super) enum Check {
    /// Finds fault with single lines. A line gets one such finding, from the first lint to object,
    /// so that a broken rule is not also called redundant.
    Lines(fn(&File, &mut Collector)),
    File(fn(&File, &mut Collector)),
    Page(fn(&PageView, &mut Collector)),
}

/// The inputs of a lint's example, which the tests run. The page is at [`Example::URL`].
#[derive(Clone, Copy)]
pub struct Example {
    pub robots: &'static str,
    pub html: &'static str,
    pub headers: &'static str,
    pub disguise: Option<Disguise>,
}

/// Something about an example's robots.txt that print cannot show.
#[derive(Clone, Copy)]
pub struct Disguise {
    pub caption: &'static str,
    pub bytes: fn(&str) -> Vec<u8>,
}

impl Example {
    pub const URL: &'static str = "https://example.com/shop/sale";

    pub(super) const fn robots(robots: &'static str) -> Self {
        Self { robots, html: "", headers: "", disguise: None }
    }

    pub(super) const fn html(html: &'static str) -> Self {
        Self { html, ..Self::robots("") }
    }

    pub(super) const fn headers(headers: &'static str) -> Self {
        Self { headers, ..Self::robots("") }
    }

    pub(super) const fn with_robots(self, robots: &'static str) -> Self {
        Self { robots, ..self }
    }

    pub(super) const fn saved(self, caption: &'static str, bytes: fn(&str) -> Vec<u8>) -> Self {
        Self { disguise: Some(Disguise { caption, bytes }), ..self }
    }

    pub fn robots_bytes(&self) -> Vec<u8> {
        self.disguise.map_or_else(|| self.robots.into(), |it| (it.bytes)(self.robots))
    }
}
