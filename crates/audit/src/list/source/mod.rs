//! Reads URLs from whatever a user brings, one row at a time and in flat memory.

mod address;
mod layout;
mod links;
mod overview;
mod plain;
mod records;
mod requests;
mod sample;
mod sitemap;
mod sites;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Cursor, Read};

use robots_report::sentence::{code, number};
use robots_report::{Sentence, Target, say};
use serde::{Deserialize, Serialize};

use super::ListError;
use layout::Layout;
pub use overview::Overview;
pub use sites::Sites;

/// How much of the start is looked at to tell the format, the URL column and the site.
const HEAD_BYTES: usize = 256 << 10;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// What the text cannot say for itself. Empty means not given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceOptions {
    /// The site that the robots.txt belongs to; otherwise the commonest among the first rows.
    pub site: String,
    /// The name, or the number from 1, of a table's URL column.
    pub column: String,
    /// What an HTML page's links are relative to; otherwise `site`.
    pub page_url: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceKind {
    Lines,
    Table,
    Sitemap,
    SitemapIndex,
    PageLinks,
    AccessLog,
}

/// A row that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    /// From 1: the line of the file or, in a sitemap, the place of the entry.
    pub number: u64,
    /// The URL as given, less any password. Empty if the row is a cookie or a line of a log.
    pub text: &'a str,
    pub entry: Entry<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    Url(Target<'a>),
    /// A URL of another scheme, host or port, which has a robots.txt of its own.
    OtherSite(Target<'a>),
    /// Why the row is no URL.
    NoUrl(Sentence),
}

/// Lines, CSV or TSV, a sitemap, an HTML page's links, or an access log's requests.
pub struct UrlSource<'r> {
    reader: Box<dyn RowReader + 'r>,
    overview: Overview,
    cell: Vec<u8>,
    /// Stands in for a cell that is not UTF-8.
    repaired: String,
    is_empty: bool,
}

/// One format's way of finding the text that should be a URL.
trait RowReader {
    /// Replaces `cell` with the next row's. May add to the notes on how the source was read.
    fn read(
        &mut self,
        cell: &mut Vec<u8>,
        notes: &mut Vec<Sentence>,
    ) -> Result<Option<Found>, ListError>;
}

struct Found {
    number: u64,
    /// What is wrong with the row, whatever its cell holds.
    flaw: Option<Sentence>,
}

impl<'r> UrlSource<'r> {
    /// `text` is UTF-8. A byte that is not spoils only its own row.
    pub fn open(mut text: impl Read + 'r, options: &SourceOptions) -> Result<Self, ListError> {
        let mut head = Vec::new();
        text.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
        if head.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            head.drain(..BYTE_ORDER_MARK.len());
        }
        let mut notes = Vec::new();
        let layout = Layout::of(&head, options, &mut notes)?;
        let sites = match (&layout, options.site.trim()) {
            (Layout::PageLinks(page), "") => Sites::given(page.as_str())?,
            (_, "") => Sites::commonest(layout.reader(&head[..])?.as_mut()),
            (_, site) => Sites::given(site)?,
        };
        let whole = BufReader::with_capacity(64 << 10, Cursor::new(head).chain(text));
        Ok(Self {
            reader: layout.reader(whole)?,
            overview: Overview::new(layout.kind(), layout.into_columns(), sites, notes),
            cell: Vec::new(),
            repaired: String::new(),
            is_empty: true,
        })
    }

    /// The next row. A source without any is an error, as an export that failed leaves one.
    pub fn next_row(&mut self) -> Result<Option<Row<'_>>, ListError> {
        let Some(Found { number, mut flaw }) =
            self.reader.read(&mut self.cell, &mut self.overview.notes)?
        else {
            return if self.is_empty { Err(ListError::NoUrls) } else { Ok(None) };
        };
        self.is_empty = false;
        if let Some(secret) = address::take_secrets(&mut self.cell) {
            flaw = Some(say!("It is {}.", secret.name()));
        }
        let text = match str::from_utf8(&self.cell) {
            Ok(text) => text,
            Err(_) => {
                self.repaired = String::from_utf8_lossy(&self.cell).into_owned();
                flaw.get_or_insert_with(address::not_utf8);
                &self.repaired
            }
        };
        let text = address::trim(text);
        let entry = match flaw.map_or_else(|| address::read(text), Err) {
            Ok(target) if self.overview.count_url(number, &target) => Entry::Url(target),
            Ok(target) => Entry::OtherSite(target),
            Err(why) => {
                self.overview.count_stray(number, text);
                Entry::NoUrl(why)
            }
        };
        Ok(Some(Row { number, text, entry }))
    }

    /// What is known of the source from the rows read so far.
    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    /// How the source was read. Complete once the last row has been.
    pub fn notes(&self) -> &[Sentence] {
        &self.overview.notes
    }
}

impl Row<'_> {
    /// Why the row has no verdict.
    pub fn reason(&self) -> Option<Cow<'_, Sentence>> {
        match &self.entry {
            Entry::Url(_) => None,
            Entry::OtherSite(target) => Some(Cow::Owned(say!(
                "{} has a robots.txt of its own.",
                code(target.origin().unwrap_or_default())
            ))),
            Entry::NoUrl(why) => Some(Cow::Borrowed(why)),
        }
    }

    /// The reason, with the row's number and text, for use away from a table.
    pub fn complaint(&self) -> Option<Sentence> {
        let (row, reason) = (number(self.number), self.reason()?);
        let verdict = match self.entry {
            Entry::OtherSite(_) => "is on another site",
            _ => "is not a URL",
        };
        Some(match self.text {
            "" => say!("Row {} {}. {}", row, verdict, *reason),
            text => say!("Row {}, {}, {}. {}", row, code(text), verdict, *reason),
        })
    }
}

impl Layout {
    fn reader<'r>(&self, text: impl BufRead + 'r) -> Result<Box<dyn RowReader + 'r>, ListError> {
        // One type of stream, so that each reader is compiled once.
        let text: Stream = Box::new(text);
        Ok(match self {
            Self::Lines { header_row } => Box::new(plain::PlainRows::new(text, *header_row)),
            Self::Table(table) => Box::new(table::TableRows::new(text, table)),
            Self::Sitemap { .. } => Box::new(sitemap::SitemapRows::new(text)),
            Self::PageLinks(page) => Box::new(links::LinkRows::new(text, page)?),
            Self::AccessLog => Box::new(requests::RequestRows::new(text)),
        })
    }
}

type Stream<'r> = Box<dyn BufRead + 'r>;
