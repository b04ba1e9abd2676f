//! The rows that are on screen, and the explanation of one.

use robots_page::Page;
use robots_report::sentence::{code, line, quote, strong};
use robots_report::{Checker, Step, Target, Tone, say};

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
    pub(super) fn places(&mut self, list: &CheckedList, query: &Query) -> &[usize] {
        if self.query.as_ref() != Some(query) {
            self.places = list.select(query, 0..list.checkers().len());
            self.query = Some(query.clone());
        }
        &self.places
    }

    pub(super) fn window(
        &mut self,
        list: &CheckedList,
        query: &Query,
        first: usize,
        count: usize,
    ) -> Panel {
        let places = self.places(list, query);
        let total = places.len();
        let first = first.min(total.saturating_sub(count));
        let names = list.checkers().iter().map(|it| quote(it.crawler().token().as_bytes()));
        let headings = ["Row".to_owned(), "URL".to_owned()].into_iter().chain(names).collect();
        let rows = places[first..].iter().take(count).map(|&place| list.shown(place)).collect();
        let notes = Vec::from_iter((total == 0).then(|| say!("No row matches.")));
        Panel { grid: Grid { headings, rows }, first, total, notes, ..Panel::default() }
    }
}

impl CheckedList<'_> {
    /// One row for each crawler: its verdict, then its reasons.
    pub(super) fn explanation(&self, place: usize) -> Panel {
        let row = self.row(place);
        let Entry::Url(target) = &row.entry else {
            return Panel { notes: Vec::from_iter(row.complaint()), ..Panel::default() };
        };
        let rows = self.checkers().iter().map(|checker| reasons(checker, target)).collect();
        let robots = self.checkers().first().map(Checker::robots);
        let cleaned = robots.and_then(|robots| CleanParams::of(robots).explain(target.path()));
        Panel {
            grid: Grid { rows, ..Grid::default() },
            notes: Vec::from_iter(cleaned),
            text: row.text.to_owned(),
            ..Panel::default()
        }
    }

    /// The URL's cell has the site's origin, if it is there, and then the rest as code.
    fn shown(&self, place: usize) -> GridRow {
        let row = self.row(place);
        let own = self.overview().sites.own.as_deref().unwrap_or_default();
        let path = row.text.strip_prefix(own).filter(|path| path.starts_with('/'));
        let url = path.map_or(say!("{}", code(row.text)), |path| say!("{}{}", own, code(path)));
        let mut cells = vec![GridCell::number(row.number as usize), GridCell::new(url)];
        let marks = (0..self.checkers().len()).filter_map(|crawler| self.mark(place, crawler));
        match row.entry {
            Entry::Url(_) => cells.extend(marks.map(verdict)),
            Entry::OtherSite(_) => cells.push(GridCell::new("– Another site")),
            Entry::NoUrl(_) => cells.push(GridCell::new("! Not a URL").toned(Tone::Open)),
        }
        GridRow::new(cells)
    }
}

fn verdict(mark: Mark) -> GridCell {
    let words = mark.line().map_or(mark.words(), |it| say!("{} · {}", mark.words(), line(it)));
    GridCell::new(words).toned(mark.tone())
}

fn reasons(checker: &Checker, target: &Target) -> GridRow {
    let report = checker.report(target, &Page::default(), None);
    let headline = report.headline;
    let word = strong(&format!("{} {}", headline.symbol, headline.word));
    let verdict = say!("{}{}. {}", word, headline.qualifier, headline.summary);
    let step = |Step { mut sentence, details, .. }| {
        details.into_iter().for_each(|detail| sentence.add(detail));
        GridCell::new(sentence)
    };
    let mut cells = vec![GridCell::new(verdict).toned(headline.tone)];
    cells.extend(report.steps.into_iter().map(step));
    GridRow { cells, key: checker.crawler().token().to_owned(), ..GridRow::default() }
}
