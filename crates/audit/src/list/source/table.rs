//! CSV and TSV: finds the separator, the header under any title rows, and the URL column.

use std::cmp::Reverse;

use robots_report::sentence::{code, list, number};
use robots_report::{Sentence, say};

use super::records::Records;
use super::{Found, RowReader, Stream, address};
use crate::list::ListError;

const SEPARATORS: [u8; 4] = *b"\t,;|";

const SAMPLE_ROWS: usize = 100;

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

pub(super) struct TableLayout {
    separator: u8,
    /// 0 if there is none.
    header_row: u64,
    width: usize,
    column: usize,
    /// The chosen one first.
    pub url_columns: Vec<String>,
}

pub(super) struct TableRows<'r> {
    records: Records<'r>,
    header_row: u64,
    width: usize,
    column: usize,
}

/// The first rows as one separator splits them.
struct Sample {
    separator: u8,
    header: Option<SampleRow>,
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

impl TableLayout {
    /// `None` if the text is better read as one URL a line.
    pub fn find(
        head: &[u8],
        wanted: &str,
        notes: &mut Vec<Sentence>,
    ) -> Result<Option<Self>, ListError> {
        let samples = SEPARATORS.map(|separator| Sample::take(head, separator));
        let tables = samples.iter().filter(|sample| sample.is_table(!wanted.is_empty()));
        let Some(sample) = tables.min_by_key(|it| Reverse((it.header.is_some(), it.data.len())))
        else {
            notes.extend(samples.iter().find_map(Sample::doubt));
            return Ok(None);
        };
        let mut columns = sample.url_columns();
        let names = |columns: &[usize]| columns.iter().map(|&it| sample.name(it)).collect();
        if !wanted.is_empty() {
            let missing = || ListError::NoSuchColumn(wanted.to_owned(), names(&columns));
            let column = sample.column_named(wanted).ok_or_else(missing)?;
            columns.retain(|&other| other != column);
            columns.insert(0, column);
        }
        let layout = Self {
            separator: sample.separator,
            header_row: sample.header.as_ref().map_or(0, |header| header.number),
            width: sample.width(),
            column: columns.first().copied().unwrap_or_default(),
            url_columns: names(&columns),
        };
        notes.extend(layout.note());
        Ok(Some(layout))
    }

    fn note(&self) -> Option<Sentence> {
        let (chosen, others) = self.url_columns.split_first()?;
        let mut note = match self.header_row {
            0 => say!("Read the URLs in column {}.", code(chosen)),
            row => say!("Read the URLs below {} in row {}.", code(chosen), number(row)),
        };
        if !others.is_empty() {
            note.add(say!("Those in {} were not read.", list(others.iter().map(code), 5)));
        }
        Some(note)
    }
}

impl Sample {
    fn take(head: &[u8], separator: u8) -> Self {
        let mut records = Records::new(Box::new(head), separator);
        let (mut above, mut data) = (Vec::new(), Vec::new());
        while data.len() < SAMPLE_ROWS && records.advance().unwrap_or(false) {
            let cell = |column| String::from_utf8_lossy(records.cell(column)).trim().to_owned();
            let cells: Vec<String> = (0..records.width()).map(cell).collect();
            let row = SampleRow { number: records.first_line, cells };
            if row.cells.iter().any(|cell| address::is_url(cell)) {
                data.push(row);
            } else if row.is_named_header() && data.len() <= 3 && !has_named_header(&above) {
                // The URLs so far were in a title, such as "Site, https://example.com/".
                (above, data) = (vec![row], Vec::new());
            } else if data.is_empty() {
                above.push(row);
            }
        }
        let mut sample = Self { separator, header: None, data };
        let (width, column) = (sample.width(), sample.url_columns().first().copied());
        let is_header = |row: &SampleRow| {
            let heading = column.and_then(|column| row.cells.get(column));
            let is_name = |it: &String| !it.is_empty() && !it.contains('/');
            row.cells.len().abs_diff(width) <= 1
                && row.cells.len() > 1
                && heading.is_some_and(is_name)
        };
        let named = above.iter().position(SampleRow::is_named_header);
        let header = named.or_else(|| above.iter().rposition(is_header));
        sample.header = header.map(|position| above.swap_remove(position));
        sample
    }

    /// URLs hold commas and semicolons too, so those need more evidence than being there.
    fn is_table(&self, is_column_given: bool) -> bool {
        let is_split = self.width() > 1;
        match &self.header {
            Some(header) => is_split || header.is_named_header(),
            None if self.separator == b'\t' || is_column_given => is_split,
            None => is_split && self.data.iter().all(SampleRow::is_more_than_a_url),
        }
    }

    /// For rows that split evenly, yet might each be one URL.
    fn doubt(&self) -> Option<Sentence> {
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
    fn url_columns(&self) -> Vec<usize> {
        let mut urls = Vec::new();
        for (column, cell) in self.data.iter().flat_map(|row| row.cells.iter().enumerate()) {
            urls.resize(urls.len().max(column + 1), 0);
            urls[column] += usize::from(address::is_url(cell));
        }
        let mut columns: Vec<usize> = (0..urls.len()).filter(|&column| urls[column] > 0).collect();
        columns.sort_by_cached_key(|&it| Reverse((is_url_heading(&self.name(it)), urls[it])));
        columns
    }

    fn name(&self, column: usize) -> String {
        let heading = self.header.as_ref().and_then(|header| header.cells.get(column));
        heading.filter(|it| !it.is_empty()).cloned().unwrap_or_else(|| (column + 1).to_string())
    }

    fn column_named(&self, name: &str) -> Option<usize> {
        let mut headings = self.header.iter().flat_map(|header| &header.cells);
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1);
        headings.position(|it| it.to_lowercase() == name.to_lowercase()).or_else(by_number)
    }
}

impl SampleRow {
    fn is_named_header(&self) -> bool {
        self.cells.len() > 1 && self.cells.iter().any(|cell| is_url_heading(cell))
    }

    /// Whether the cells cannot be the pieces of one URL. Several URLs alone are a run-on list.
    fn is_more_than_a_url(&self) -> bool {
        let [first, rest @ ..] = &self.cells[..] else { return false };
        let is_status = |cell: &str| cell.len() == 3 && matches!(cell.parse(), Ok(200..=599_u16));
        let is_foreign = |cell: &String| cell.is_empty() || cell.contains(' ') || is_status(cell);
        !address::is_url(first) || rest.iter().any(is_foreign)
    }
}

fn has_named_header(rows: &[SampleRow]) -> bool {
    rows.first().is_some_and(SampleRow::is_named_header)
}

impl<'r> TableRows<'r> {
    pub fn new(text: Stream<'r>, layout: &TableLayout) -> Self {
        let TableLayout { separator, header_row, width, column, .. } = *layout;
        Self { records: Records::new(text, separator), header_row, width, column }
    }
}

impl RowReader for TableRows<'_> {
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        _: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError> {
        let records = &mut self.records;
        while records.advance()? {
            if records.first_line <= self.header_row {
                continue;
            }
            cell.clear();
            cell.extend_from_slice(records.cell(self.column));
            let spans_lines = records.last_line() > records.first_line;
            let swallows_rows =
                records.is_unclosed || (spans_lines && records.width() != self.width);
            let flaw = swallows_rows.then(|| {
                say!(
                    "A quotation mark in it is not closed, which hides everything down to row {}.",
                    number(records.last_line())
                )
            });
            return Ok(Some(Found { number: records.first_line, flaw }));
        }
        Ok(None)
    }
}
