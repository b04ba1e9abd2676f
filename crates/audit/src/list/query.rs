//! Which rows to show, and in what order.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{CheckedList, Mark};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Query {
    pub filter: Filter,
    /// Text that the URL has to contain, in any letter case.
    pub search: String,
    /// The column to sort by: the row's number, its URL, then each crawler's verdict.
    pub sort: usize,
    pub descending: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    #[default]
    All,
    /// For any of the crawlers.
    Blocked,
    /// For all of them.
    Allowed,
    Assumed,
    /// The crawlers' verdicts differ.
    Disputed,
    OtherSite,
    NoUrl,
}

impl Query {
    pub const BY_URL: usize = 1;
    /// For the first crawler: blocked first, then by the deciding line.
    pub const BY_VERDICT: usize = 2;

    pub fn finds(&self, url: &str) -> bool {
        let wanted = self.search.trim().as_bytes();
        let mut places = url.as_bytes().windows(wanted.len().max(1));
        wanted.is_empty() || places.any(|place| place.eq_ignore_ascii_case(wanted))
    }
}

impl Filter {
    pub const ALL: [Self; 7] = [
        Self::All,
        Self::Blocked,
        Self::Allowed,
        Self::Assumed,
        Self::Disputed,
        Self::OtherSite,
        Self::NoUrl,
    ];

    /// Whether to keep a URL that has these verdicts.
    pub fn keeps(self, mut marks: impl Iterator<Item = Mark> + Clone) -> bool {
        match self {
            Self::All => true,
            Self::Blocked => !marks.all(Mark::is_allowed),
            Self::Allowed => marks.all(Mark::is_allowed),
            Self::Assumed => marks.any(Mark::is_assumed),
            Self::Disputed => marks.clone().any(Mark::is_allowed) && !marks.all(Mark::is_allowed),
            Self::OtherSite | Self::NoUrl => false,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::Blocked => "Blocked",
            Self::Allowed => "Allowed",
            Self::Assumed => "In doubt",
            Self::Disputed => "Crawlers differ",
            Self::OtherSite => "Other sites",
            Self::NoUrl => "Not URLs",
        }
    }
}

impl CheckedList<'_> {
    /// The places of the rows that a query asks for, going by the verdicts of `crawlers`.
    pub fn select(&self, query: &Query, crawlers: Range<usize>) -> Vec<usize> {
        let is_wanted = |&place: &usize| {
            self.passes(place, query.filter, crawlers.clone()) && query.finds(self.text(place))
        };
        let mut places: Vec<usize> = (0..self.len()).filter(is_wanted).collect();
        let by_crawler = query.sort.checked_sub(Query::BY_VERDICT);
        if query.sort == Query::BY_URL {
            places.sort_by_key(|&place| self.text(place));
        } else if let Some(crawler) = by_crawler.and_then(|nth| crawlers.clone().nth(nth)) {
            places.sort_by_cached_key(|&place| match self.mark(place, crawler) {
                Some(mark) => (false, mark.is_allowed(), mark.line().unwrap_or(u32::MAX)),
                None => (true, true, 0),
            });
        }
        if query.descending {
            places.reverse();
        }
        places
    }

    pub(super) fn passes(&self, place: usize, filter: Filter, crawlers: Range<usize>) -> bool {
        match self.set_apart_as(place) {
            Some(heap) => filter == Filter::All || filter == heap,
            None => filter.keeps(crawlers.filter_map(|crawler| self.mark(place, crawler))),
        }
    }
}
