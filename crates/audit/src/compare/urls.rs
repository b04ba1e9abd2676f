//! The URLs of a list that change verdict, found in one pass and in flat memory.

use robots_report::sentence::{count, number};
use robots_report::{Tone, say};

use super::sections::Sections;
use super::{Change, Comparer, Summary};
use crate::list::{Entry, ListError, UrlSource};

/// Yields each change as we read the sources, with its URL as given. [`finish`](Self::finish) sums
/// them up, or gives the error that cut the list short.
pub struct ListChanges<'l, 'a> {
    comparer: Comparer<'a>,
    source: UrlSource<'l>,
    pending: std::vec::IntoIter<(String, Change)>,
    sections: Sections,
    urls: usize,
    /// URLs that are newly blocked for someone, newly allowed, and perhaps either.
    tally: [usize; 3],
    error: Option<ListError>,
}

impl<'l, 'a> ListChanges<'l, 'a> {
    /// The summary will show `most_rows` rows in each section.
    pub fn new(comparer: Comparer<'a>, source: UrlSource<'l>, most_rows: usize) -> Self {
        let (pending, sections) = (Default::default(), Sections::new("URL", most_rows));
        Self { comparer, source, pending, sections, urls: 0, tally: [0; 3], error: None }
    }

    pub fn finish(mut self) -> Result<Summary, ListError> {
        self.by_ref().for_each(drop);
        if let Some(error) = self.error {
            return Err(error);
        }
        let urls = count(self.urls, "URL");
        let (tone, headline) = match self.tally {
            _ if self.urls == 0 => (Tone::Open, say!("The list has **no URL** to compare.")),
            [0, 0, 0] => (Tone::Yes, say!("Of {} in the list, **none changes verdict**.", urls)),
            [0, 0, _] => {
                (Tone::Open, say!("Of {} in the list, **probably none** changes verdict.", urls))
            }
            [blocked, allowed, _] => (
                if blocked > 0 { Tone::No } else { Tone::Neutral },
                say!(
                    "Of {} in the list: {} newly blocked, {} newly allowed.",
                    urls,
                    number(blocked as u64),
                    number(allowed as u64)
                ),
            ),
        };
        let (sections, left_out) = self.sections.finish();
        let overview = self.source.overview();
        let (warnings, notes) = (overview.warnings().into_iter().collect(), overview.notes.clone());
        Ok(Summary {
            tone,
            headline,
            warnings,
            notes,
            sections,
            footnotes: left_out.into_iter().collect(),
        })
    }

    /// False at the end of the list.
    fn read_row(&mut self) -> Result<bool, ListError> {
        let Some(row) = self.source.next_row()? else { return Ok(false) };
        let Entry::Url(target) = &row.entry else { return Ok(true) };
        let changes = self.comparer.changes_at(target.path());
        self.urls += 1;
        let kind = |it: &Change| if it.readings.is_empty() { usize::from(it.allowed) } else { 2 };
        for (place, amount) in self.tally.iter_mut().enumerate() {
            *amount += usize::from(changes.iter().any(|change| kind(change) == place));
        }
        changes.iter().for_each(|change| self.sections.add(change, row.text));
        let certain = changes.into_iter().filter(|change| change.readings.is_empty());
        self.pending =
            certain.map(|change| (row.text.to_owned(), change)).collect::<Vec<_>>().into_iter();
        Ok(true)
    }
}

impl Iterator for ListChanges<'_, '_> {
    type Item = (String, Change);

    fn next(&mut self) -> Option<Self::Item> {
        while self.pending.len() == 0 && self.error.is_none() {
            match self.read_row() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => self.error = Some(error),
            }
        }
        self.pending.next()
    }
}
