//! Tells from the start of a text what kind of source it is.

use memchr::{memchr_iter, memmem};
use robots_report::sentence::code;
use robots_report::{Sentence, Target, say};
use url::Url;

use super::table::TableLayout;
use super::{SourceKind, SourceOptions, plain};
use crate::list::ListError;
use crate::log;

/// What `.xlsx`, `.zip` and `.xls` files start with.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

pub(super) enum Layout {
    /// Rows up to `header_row`, which may be 0, are not data.
    Lines {
        header_row: u64,
    },
    Table(TableLayout),
    Sitemap {
        is_index: bool,
    },
    /// The page's own address.
    PageLinks(Url),
    AccessLog,
}

impl Layout {
    pub fn of(
        head: &[u8],
        options: &SourceOptions,
        notes: &mut Vec<Sentence>,
    ) -> Result<Self, ListError> {
        require_text(head)?;
        let layout = if let Some(markup) = Self::of_markup(head, options)? {
            markup
        } else if log::is_log(head) {
            Self::AccessLog
        } else if log::is_w3c_log(head) {
            return Err(ListError::UnknownLog);
        } else if let Some(table) = Self::of_table(head, options, notes)? {
            return Ok(table);
        } else {
            Self::Lines { header_row: plain::header_row(head, notes) }
        };
        notes.extend(layout.note());
        Ok(layout)
    }

    pub fn kind(&self) -> SourceKind {
        match self {
            Self::Lines { .. } => SourceKind::Lines,
            Self::Table(_) => SourceKind::Table,
            Self::Sitemap { is_index: false } => SourceKind::Sitemap,
            Self::Sitemap { is_index: true } => SourceKind::SitemapIndex,
            Self::PageLinks(_) => SourceKind::PageLinks,
            Self::AccessLog => SourceKind::AccessLog,
        }
    }

    pub fn into_columns(self) -> Vec<String> {
        match self {
            Self::Table(table) => table.url_columns,
            _ => Vec::new(),
        }
    }

    /// A log is refused, unless it was exported as a table that names its URL column.
    fn of_table(
        head: &[u8],
        options: &SourceOptions,
        notes: &mut Vec<Sentence>,
    ) -> Result<Option<Self>, ListError> {
        let table = TableLayout::find(head, options.column.trim(), notes)?;
        if log::is_any_log(head) && !table.as_ref().is_some_and(TableLayout::has_header) {
            return Err(ListError::UnknownLog);
        }
        Ok(table.map(Self::Table))
    }

    fn of_markup(head: &[u8], options: &SourceOptions) -> Result<Option<Self>, ListError> {
        // A browser puts a sentence above the XML that it shows, and people copy that too.
        let mut lines = head.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
        let mut first_lines = lines.by_ref().filter(|line| !line.is_empty()).take(2);
        if !first_lines.any(|line| line.starts_with(b"<") && !line.starts_with(b"<http")) {
            return Ok(None);
        }
        let lower = head.to_ascii_lowercase();
        let first_of = |marks: &[&str]| {
            marks.iter().filter_map(|mark| memmem::find(&lower, mark.as_bytes())).min()
        };
        let page = first_of(&["<!doctype html", "<html", "<body", "<a ", "<a\n"]);
        let sitemap = first_of(&["<urlset", ":urlset", "<url>", "<loc>"]);
        let index = first_of(&["<sitemapindex", ":sitemapindex", "<sitemap>"]);
        match [page, sitemap, index].into_iter().flatten().min() {
            None if lower.trim_ascii().starts_with(b"<?xml") => Err(ListError::NotSitemap),
            None => Ok(None),
            first if first == page => Ok(Some(Self::PageLinks(page_address(options)?))),
            first => Ok(Some(Self::Sitemap { is_index: first == index })),
        }
    }

    fn note(&self) -> Option<Sentence> {
        match self {
            Self::Sitemap { is_index: true } => Some(say!(
                "This is a **sitemap index**: the URLs listed are its sitemaps, not pages. Download each one to check its pages."
            )),
            Self::PageLinks(page) => Some(say!(
                "These are the links of an HTML page at {}, numbered by their line.",
                code(page.as_str())
            )),
            Self::AccessLog => Some(say!("These are the paths requested in an access log.")),
            _ => None,
        }
    }
}

/// Refuses files that would only give rows of nonsense.
fn require_text(head: &[u8]) -> Result<(), ListError> {
    if WORKBOOK_STARTS.iter().any(|start| head.starts_with(start)) {
        Err(ListError::Workbook)
    } else if memchr_iter(0, head).count() > head.len() / 4 {
        Err(ListError::NotText)
    } else {
        Ok(())
    }
}

fn page_address(options: &SourceOptions) -> Result<Url, ListError> {
    let parse = |text: &String| Target::parse(text).ok()?.url();
    let address = [&options.page_url, &options.site].into_iter().find_map(parse);
    address.ok_or(ListError::PageWithoutAddress)
}
