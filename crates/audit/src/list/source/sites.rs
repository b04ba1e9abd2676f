//! A robots.txt covers one scheme, host and port. This keeps the other sites apart.

use std::cmp::Reverse;

use robots_report::sentence::{code, count, list};
use robots_report::{Sentence, Target, say};

use super::{RowReader, address};
use crate::list::ListError;

/// Further sites are counted without their names.
const NAMED_SITES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sites {
    /// The origin that the robots.txt is taken to cover. `None` until a URL has a host.
    pub own: Option<String>,
    /// Whether `own` comes from the list rather than from the user.
    pub is_guessed: bool,
    /// Other origins, each with its number of URLs.
    pub others: Vec<(String, usize)>,
    pub other_urls: usize,
}

impl Sites {
    /// Says which URLs were set apart, if any were.
    pub fn note(&self) -> Option<Sentence> {
        let own = self.own.as_deref().filter(|_| self.other_urls > 0)?;
        let mut others = self.others.clone();
        others.sort_by_key(|&(_, urls)| Reverse(urls));
        Some(say!(
            "Set apart, with no verdict: {} on {}. A robots.txt covers one scheme, host and port, and this one is taken to cover {}{}.",
            count(self.other_urls, "URL"),
            list(others.iter().map(|(origin, _)| code(origin)), 3),
            code(own),
            if self.is_guessed { ", the commonest at the top of the list" } else { "" }
        ))
    }

    pub(super) fn given(site: &str) -> Result<Self, ListError> {
        let absolute = if site.contains("://") { site.into() } else { format!("https://{site}") };
        let target = Target::parse(&absolute).ok().filter(|_| !site.starts_with('/'));
        let own = target.and_then(|target| target.origin().map(str::to_owned));
        let own = own.ok_or_else(|| ListError::BadSite(site.to_owned()))?;
        Ok(Self { own: Some(own), ..Self::default() })
    }

    /// The first wins a tie.
    pub(super) fn commonest(rows: &mut dyn RowReader) -> Self {
        let (mut cell, mut seen) = (Vec::new(), Vec::new());
        while let Ok(Some(_)) = rows.read(&mut cell, &mut Vec::new()) {
            if let Ok(target) = address::read(address::trim(&String::from_utf8_lossy(&cell)))
                && let Some(origin) = target.origin()
            {
                tally(&mut seen, origin, 10 * NAMED_SITES);
            }
        }
        let own = seen.into_iter().min_by_key(|&(_, urls)| Reverse(urls));
        Self { own: own.map(|(origin, _)| origin), is_guessed: true, ..Self::default() }
    }

    /// Takes note of a URL, and says whether the robots.txt covers it. A bare path always is.
    pub(super) fn count(&mut self, target: &Target) -> bool {
        let Some(origin) = target.origin() else { return true };
        let is_own = self.own.get_or_insert_with(|| origin.to_owned()) == origin;
        if !is_own {
            self.other_urls += 1;
            tally(&mut self.others, origin, NAMED_SITES);
        }
        is_own
    }
}

fn tally(counts: &mut Vec<(String, usize)>, origin: &str, most: usize) {
    if let Some((_, urls)) = counts.iter_mut().find(|(seen, _)| seen == origin) {
        *urls += 1;
    } else if counts.len() < most {
        counts.push((origin.to_owned(), 1));
    }
}
