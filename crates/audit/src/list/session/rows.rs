//! The rows that are on screen, and the explanation of one.

use robots_page::Page;
use robots_report::sentence::{code, line, quote, strong};
use robots_report::{Tone, say};

use super::Panel;
use crate::export::{Grid, GridCell, GridRow};
use crate::list::{CheckedList, CleanParams, Entry, Mark, Query};

/// The rows that the last query found, kept so that scrolling does not search and sort again.
#[derive(Default)]
pub struct Selection {
    query: Option<Query>,
    places: Vec<usize>,
}

impl Selection {
    pub(super) fn window(
        &mut self,
        list: &CheckedList,
        query: &Query,
        first: usize,
        count: usize,
    ) -> Panel {
        if self.query.as_ref() != Some(query) {
            self.places = list.select(query, 0..list.checkers().len());
            self.query = Some(query.clone());
        }
        let total = self.places.len();
        let first = first.min(total.saturating_sub(count));
        let names = list.checkers().iter().map(|it| quote(it.crawler().token().as_bytes()));
        let headings = ["Row".to_owned(), "URL".to_owned()].into_iter().chain(names).collect();
        let rows = self.places[first..].iter().take(count).map(|&it| list.shown(it)).collect();
        let notes = Vec::from_iter((total == 0).then(|| say!("No row matches.")));
        Panel { grid: Grid { headings, rows }, first, total, notes, ..Panel::default() }
    }
}

impl CheckedList<'_> {
    /// One row for each crawler: its verdict, then its reasons.
    pub(super) fn explanation(&self, place: usize) -> Option<Panel> {
        let row = (place < self.len()).then(|| self.row(place))?;
        let Entry::Url(target) = &row.entry else {
            return Some(Panel { notes: Vec::from_iter(row.complaint()), ..Panel::default() });
        };
        let mut panel = Panel { text: row.text.to_owned(), ..Panel::default() };
        for checker in self.checkers() {
            let report = checker.report(target, &Page::default(), None);
            let headline = report.headline;
            let word = strong(headline.word);
            let verdict =
                say!("{} {}{}. {}", headline.symbol, word, headline.qualifier, headline.summary);
            let mut cells = vec![GridCell::new(verdict).toned(headline.tone)];
            for step in report.steps {
                cells.push(GridCell::new(step.details.into_iter().fold(
                    step.sentence,
                    |mut all, next| {
                        all.add(next);
                        all
                    },
                )));
            }
            let key = checker.crawler().token().to_owned();
            panel.grid.rows.push(GridRow { cells, key, ..GridRow::default() });
        }
        let robots = self.checkers().first()?.robots();
        panel.notes.extend(CleanParams::of(robots).explain(target.path()));
        Some(panel)
    }

    fn shown(&self, place: usize) -> GridRow {
        let row = self.row(place);
        let mut cells = vec![GridCell::number(row.number as usize), GridCell::new(code(row.text))];
        let crawlers = 0..self.checkers().len();
        match row.entry {
            Entry::Url(_) => {
                cells.extend(crawlers.filter_map(|it| self.mark(place, it)).map(verdict))
            }
            Entry::OtherSite(_) => cells.push(GridCell::new("– Another site")),
            Entry::NoUrl(_) => cells.push(GridCell::new("⚠ Not a URL").toned(Tone::Open)),
        }
        GridRow { cells, key: place.to_string(), ..GridRow::default() }
    }
}

fn verdict(mark: Mark) -> GridCell {
    let words = mark.line().map_or(mark.words(), |it| say!("{} · {}", mark.words(), line(it)));
    GridCell::new(words).toned(mark.tone())
}
