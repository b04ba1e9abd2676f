//! The whole story of a page for one crawler: its rules, links, resources, listing and signals.

mod directives;
mod links;
mod listing;
mod notes;
mod resources;
mod signals;
mod site;

use robots_matcher::Crawler;
use robots_page::{Origin, Page, Ruling};
use serde::Serialize;

pub(crate) use directives::unusable;
pub use links::links;
pub use listing::{Listing, Passage, Picture, TextUse};
pub use resources::{BlockedResource, blocked_resources};

use crate::sentence::count;
use crate::{Checker, Part, Sentence, Target, Tone, crawler_name, say};
use site::{Destination, Site};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Story {
    /// Ways in which the tags or headers are not what their author thinks.
    pub notes: Vec<Sentence>,
    /// For a crawler with an index, when HTML or headers were supplied.
    pub listing: Option<Listing>,
    /// Directives, links, resources and usage signals; only those that have rows.
    pub tables: Vec<Table>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    pub title: &'static str,
    pub summary: Sentence,
    /// The first heads [`Row::status`], the rest [`Row::cells`].
    pub columns: &'static [&'static str],
    pub rows: Vec<Row>,
    /// Says how many rows were left out; usually empty.
    pub more: Sentence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    pub tone: Tone,
    pub status: &'static str,
    pub cells: Vec<Sentence>,
}

impl Story {
    /// No table has more than `most_rows` rows, and the work on a large page stops there too.
    pub fn new(
        checker: &Checker,
        target: &Target,
        page: &Page,
        now: Option<i64>,
        most_rows: usize,
    ) -> Self {
        let visit = Visit::new(checker, target, page, now);
        let tables = [
            directives::table(&visit, most_rows),
            links::table(&visit, most_rows),
            resources::table(&visit, most_rows),
            signals::table(&visit, most_rows),
        ];
        Self {
            notes: notes::notes(page),
            listing: Listing::new(&visit),
            tables: tables.into_iter().flatten().collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.listing.is_none() && self.tables.is_empty()
    }
}

/// The line of the page or of the headers on which something stands.
pub fn place(origin: Origin, line: u32) -> Part {
    match origin {
        Origin::Meta => Part::PageLine(line),
        Origin::Header | Origin::EarlierResponse => Part::HeaderLine(line),
    }
}

/// One crawler at one page.
struct Visit<'v> {
    checker: &'v Checker<'v>,
    crawler: &'v Crawler,
    /// The crawler's name, fit for a sentence.
    name: String,
    target: &'v Target<'v>,
    page: &'v Page,
    now: Option<i64>,
    ruling: Ruling<'v>,
    is_fetched: bool,
    site: Site,
}

impl<'v> Visit<'v> {
    fn new(checker: &'v Checker, target: &'v Target, page: &'v Page, now: Option<i64>) -> Self {
        let crawler = checker.crawler();
        Self {
            checker,
            crawler,
            name: crawler_name(crawler),
            target,
            page,
            now,
            ruling: page.ruling(crawler, now),
            is_fetched: checker.judge(target).decision.is_allowed(),
            site: Site::new(target, page),
        }
    }

    fn other_site(&self) -> Sentence {
        match self.target.origin() {
            Some(_) => say!("It is on another host, scheme or port, whose own robots.txt decides."),
            None => {
                say!("It may be on another host. Give the page's whole URL to have it checked.")
            }
        }
    }
}

impl Table {
    /// `None` without rows. `total` counts those that were left out too.
    fn new(
        title: &'static str,
        summary: Sentence,
        columns: &'static [&'static str],
        rows: Vec<Row>,
        total: usize,
    ) -> Option<Self> {
        let more = match total.saturating_sub(rows.len()) {
            0 => Sentence::default(),
            left_out => say!("Not shown: {}.", count(left_out, "more row")),
        };
        (!rows.is_empty()).then_some(Self { title, summary, columns, rows, more })
    }
}
