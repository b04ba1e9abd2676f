//! Why a list or a log could not be read at all, and the limits behind some of the reasons.

use std::{fmt, io};

use robots_report::sentence::{code, list, number};
use robots_report::{MAX_URL_BYTES, Sentence, say};

/// The most rows that the page and the JavaScript API keep. The command line streams.
pub const MAX_ROWS: usize = 1_000_000;

/// The largest list or log that the page and the JavaScript API take, once inflated.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// A row may be far longer than its URL, but not so long that it decides the memory used.
pub(crate) const MAX_ROW_BYTES: usize = 1 << 20;

/// A sitemap with every extension is five elements deep.
pub(crate) const MAX_XML_DEPTH: usize = 16;

#[derive(Debug)]
pub enum ListError {
    Io(io::Error),
    TooManyRows,
    TooLarge,
    RowTooLong(u64),
    NestedTooDeeply,
    PageTooLarge,
    BaseTooLong,
    Workbook,
    NotText,
    NotSitemap,
    PageWithoutAddress,
    BadSite(String),
    BadSetting(String),
    /// The column that was asked for, then those that hold URLs.
    NoSuchColumn(String, Vec<String>),
    NoUrls,
    NotLog,
    UnknownLog,
    LogWithoutAgents,
}

impl ListError {
    pub fn sentence(&self) -> Sentence {
        let mebibytes = |bytes: usize| number(bytes as u64 >> 20);
        match self {
            Self::Io(error) => {
                say!("The file could not be read to its end: {}.", error.to_string())
            }
            Self::TooManyRows => say!(
                "This list has more than the limit of {} URLs. Split it, or use `robots check --urls`, which has no limit.",
                number(MAX_ROWS as u64)
            ),
            Self::TooLarge => say!(
                "This file is, or inflates to, more than the limit of {} MiB. Split it, or use the `robots` command, which has no limit.",
                mebibytes(MAX_INPUT_BYTES)
            ),
            Self::RowTooLong(row) => say!(
                "Row {} is longer than the limit of {} MiB, and one URL can be {} KiB at most.",
                number(*row),
                mebibytes(MAX_ROW_BYTES),
                number(MAX_URL_BYTES as u64 >> 10)
            ),
            Self::NestedTooDeeply => say!(
                "This XML is nested deeper than the limit of {} elements, which no sitemap is.",
                number(MAX_XML_DEPTH as u64)
            ),
            Self::PageTooLarge => say!(
                "This HTML page is larger than the limit of {} MiB.",
                mebibytes(robots_matcher::MAX_FILE_BYTES)
            ),
            Self::BaseTooLong => {
                say!("This page's URL or `<base>` is too long to join to so many links.")
            }
            Self::Workbook => say!(
                "This is a ZIP archive or an Excel workbook. Unpack the archive, or save the sheet as CSV."
            ),
            Self::NotText => say!(
                "This is not UTF-8 text: it is full of zero bytes, as UTF-16 and binary files are. Save it as UTF-8."
            ),
            Self::NotSitemap => say!(
                "This is XML, but not a sitemap: it has no `urlset` or `sitemapindex` element."
            ),
            Self::PageWithoutAddress => say!(
                "This is an HTML page, not a list or a sitemap. To check its links, also give the page's own URL."
            ),
            Self::BadSetting(name) => say!("There is no status or dialect {}.", code(name)),
            Self::BadSite(site) => {
                say!("{} is not a site. Write it like `https://example.com`.", code(site))
            }
            Self::NoSuchColumn(name, columns) if columns.is_empty() => {
                say!("There is no column {}: this is not a table.", code(name))
            }
            Self::NoSuchColumn(name, columns) => say!(
                "There is no column {}. There are URLs in {}.",
                code(name),
                list(columns.iter().map(code), 10)
            ),
            Self::NoUrls => say!("There are no URLs in this list."),
            Self::NotLog => say!(
                "There are no requests in this file. It should be an access log in the combined format of Apache or nginx."
            ),
            Self::UnknownLog => say!(
                "This is an access log in a format that is not read. Only the combined format of Apache and nginx is."
            ),
            Self::LogWithoutAgents => say!(
                "This log is in the common format, which has no User-Agent, so crawlers cannot be told from people. Have the server log in the combined format."
            ),
        }
    }
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(formatter)
    }
}

impl std::error::Error for ListError {}
