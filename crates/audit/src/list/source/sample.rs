//! The top of a table: its header under any title rows, and which columns hold URLs.

use std::cmp::Reverse;

use robots_report::sentence::code;
use robots_report::{Sentence, say};

use super::address;
use super::records::Records;

const SAMPLE_ROWS: usize = 100;

/// The most rows of a title that may have a URL in them, as "Site, https://example.com/" has.
const TITLE_URLS: usize = 3;

/// What Search Console, Screaming Frog and people call the column of a table's own URLs.
const URL_HEADINGS: [&str; 22] = [
    "url",
    "urls",
    "address",
    "page",
    "pages",
    "top pages",
    "page url",
    "full url",
    "landing page",
    "loc",
    "location",
    "link",
    "links",
    "path",
    "page path",
    "uri",
    "adresse",
    "seite",
    "dirección",
    "página",
    "адрес",
    "страница",
];

/// The first rows as one separator splits them.
pub(super) struct Sample {
    pub separator: u8,
    header: Option<SampleRow>,
    /// Whether anything stands above the header.
    pub has_title: bool,
    /// The rows that have a URL in them.
    data: Vec<SampleRow>,
}

struct SampleRow {
    number: u64,
    cells: Vec<String>,
}

pub(super) fn is_url_heading(cell: &str) -> bool {
    URL_HEADINGS.contains(&cell.trim().to_lowercase().as_str())
}

impl Sample {
    pub fn take(head: &[u8], separator: u8) -> Self {
        let mut records = Records::new(Box::new(head), separator);
        let (mut above, mut data) = (Vec::new(), Vec::new());
        let mut has_named_header = false;
        while data.len() < SAMPLE_ROWS && records.advance().unwrap_or(false) {
            let cell = |column| String::from_utf8_lossy(records.cell(column)).trim().to_owned();
            let cells: Vec<String> = (0..records.width()).map(cell).collect();
            let row = SampleRow { number: records.first_line, cells };
            if row.cells.iter().any(|cell| address::is_url(cell)) {
                data.push(row);
            } else if row.is_named_header() && data.len() <= TITLE_URLS && !has_named_header {
                has_named_header = true;
                above.extend(data.drain(..).chain([row]));
            } else if data.is_empty() {
                above.push(row);
            }
        }
        let mut sample = Self { separator, header: None, has_title: above.len() > 1, data };
        let (width, column) = (sample.width(), sample.url_columns().first().copied());
        let is_header = |row: &SampleRow| {
            let heading = column.and_then(|column| row.cells.get(column));
            let is_name = |it: &String| !it.is_empty() && !it.contains('/');
            row.cells.len().abs_diff(width) <= 1
                && row.cells.len() > 1
                && heading.is_some_and(is_name)
        };
        let named = above.iter().rposition(SampleRow::is_named_header);
        let header = named.or_else(|| above.iter().rposition(is_header));
        sample.header = header.map(|position| above.swap_remove(position));
        sample
    }

    /// URLs hold commas and semicolons too, so those need more evidence than being there.
    pub fn is_table(&self, is_column_given: bool) -> bool {
        let is_split = self.width() > 1;
        match &self.header {
            Some(_) => is_split || self.data.is_empty(),
            None if self.separator == b'\t' || is_column_given => is_split,
            None => {
                is_split && self.data.iter().all(|row| row.is_more_than_a_url(self.data.len() > 1))
            }
        }
    }

    /// Of two separators that both give a table, the one with the higher score is the real one.
    pub fn score(&self) -> impl Ord {
        let (header, width) = (self.header.as_ref(), self.full_width());
        let is_even = |row: &&SampleRow| row.cells.len() == width;
        let even_rows = header.map(|_| self.data.iter().filter(is_even).count());
        (header.is_some_and(SampleRow::is_named_header), even_rows, self.data.len(), self.width())
    }

    /// 0 if there is no header.
    pub fn header_row(&self) -> u64 {
        self.header.as_ref().map_or(0, |header| header.number)
    }

    /// How many cells a row should have.
    pub fn full_width(&self) -> usize {
        let narrowest = self.data.iter().map(|row| row.cells.len()).min().unwrap_or(0);
        self.header.as_ref().map_or(self.width(), |header| header.cells.len().max(narrowest))
    }

    /// For rows that split evenly, yet might each be one URL.
    pub fn doubt(&self) -> Option<Sentence> {
        let width = self.width();
        let is_even = width > 1 && self.data.iter().all(|row| row.cells.len() == width);
        (is_even && self.data.len() > 1).then(|| {
            say!(
                "Every row has {} in it and there is no header, so each whole line was read as one URL. If this is a table, add a header row that names the `URL` column.",
                code([self.separator])
            )
        })
    }

    /// The median number of cells.
    fn width(&self) -> usize {
        let mut widths: Vec<usize> = self.data.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default()
    }

    /// The likeliest first: by its heading, then by how many URLs it has, then from the left.
    pub fn url_columns(&self) -> Vec<usize> {
        let mut urls = Vec::new();
        for (column, cell) in self.data.iter().flat_map(|row| row.cells.iter().enumerate()) {
            urls.resize(urls.len().max(column + 1), 0);
            urls[column] += usize::from(address::is_url(cell));
        }
        let mut columns: Vec<usize> = (0..urls.len()).filter(|&column| urls[column] > 0).collect();
        columns.sort_by_cached_key(|&it| Reverse((is_url_heading(&self.name(it)), urls[it])));
        columns
    }

    pub fn name(&self, column: usize) -> String {
        let heading = self.header.as_ref().and_then(|header| header.cells.get(column));
        heading.filter(|it| !it.is_empty()).cloned().unwrap_or_else(|| (column + 1).to_string())
    }

    pub fn column_named(&self, name: &str) -> Option<usize> {
        let mut headings = self.header.iter().flat_map(|header| &header.cells);
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1);
        headings.position(|it| it.to_lowercase() == name.to_lowercase()).or_else(by_number)
    }
}

impl SampleRow {
    fn is_named_header(&self) -> bool {
        self.cells.len() > 1 && self.cells.iter().any(|cell| is_url_heading(cell))
    }

    /// Whether the cells cannot be the pieces of one URL. A lone row, such as `/ids/100,200`, is
    /// too little to go by.
    fn is_more_than_a_url(&self, has_company: bool) -> bool {
        let [first, rest @ ..] = &self.cells[..] else { return false };
        let is_status = |cell: &str| cell.len() == 3 && matches!(cell.parse(), Ok(200..=599_u16));
        let is_foreign = |cell: &String| cell.is_empty() || cell.contains(' ') || is_status(cell);
        !address::is_url(first) || (has_company && rest.iter().any(is_foreign))
    }
}
