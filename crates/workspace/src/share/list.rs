//! A list is its rows that are URLs.

use std::net::Ipv4Addr;

use robots_audit::list::{Entry, SourceKind, SourceOptions, UrlSource};

use super::{Caution, Choices};
use crate::Field;

/// The URLs, one a line, and whether every row was one. A log gives none: it is other people's visits.
pub(super) fn urls(
    text: &str,
    options: Option<&SourceOptions>,
    choices: Choices,
    cautions: &mut Vec<Caution>,
) -> (String, bool) {
    let source = UrlSource::open(text.as_bytes(), &options.cloned().unwrap_or_default()).ok();
    let Some(mut source) = source.filter(|it| it.overview().kind != SourceKind::AccessLog) else {
        return (String::new(), false);
    };
    let (mut urls, mut doubtful_rows, mut is_whole) = (Vec::new(), Vec::new(), true);
    loop {
        let row = match source.next_row() {
            Ok(Some(row)) => row,
            Ok(None) => break,
            Err(_) => {
                is_whole = false;
                break;
            }
        };
        let (Entry::Url(target) | Entry::OtherSite(target)) = row.entry else {
            is_whole = false;
            continue;
        };
        let is_doubtful = may_be_row(row.text);
        if is_doubtful {
            doubtful_rows.push(row.number as u32);
        }
        if !is_doubtful || choices.unread_lines {
            urls.push(target.shareable());
        }
    }
    if let Some(&first) = doubtful_rows.first() {
        cautions.push(Caution::Unread { field: Field::Urls, first, count: doubtful_rows.len() });
    }
    (urls.join("\n"), is_whole)
}

/// A space or a comma may be part of a URL, or may come before other columns.
pub(super) fn may_be_row(url: &str) -> bool {
    let is_personal = |cell: &str| cell.contains('@') || cell.parse::<Ipv4Addr>().is_ok();
    url.contains([' ', '\t']) || url.split([',', ';']).skip(1).any(is_personal)
}
