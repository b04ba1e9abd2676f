//! A comparison as JSON and CSV, with one record for each crawler and change.

use std::cell::RefCell;
use std::io::{self, Write};

use robots_matcher::Reading;
use robots_report::{Sentence, describe_reading};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::{Change, Comparison, SettingChange};
use crate::export::{Cell, Table, TableFormat};

/// Records for thousands of names times thousands of changes would fill a disk. Past about this
/// size, each change is listed for only its first few crawlers.
const MOST_BYTES: usize = 64 << 20;
const BYTES_A_RECORD: usize = 150;

/// The JSON form.
#[derive(Serialize)]
pub struct Data<'d> {
    proven: bool,
    same: bool,
    changes: Records<'d>,
    /// With a list, `changes` holds its URLs and the examples move here.
    #[serde(skip_serializing_if = "Option::is_none")]
    examples: Option<Records<'d>>,
    possible_changes: Records<'d>,
    settings: Vec<Setting<'d>>,
    left_out: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

/// The CSV form of `changes`.
pub struct ChangeTable<W: Write>(Table<W>);

#[derive(Serialize)]
struct Record<'r> {
    crawler: &'r str,
    path: &'r str,
    was_allowed: bool,
    allowed: bool,
    old_line: Option<u32>,
    line: Option<u32>,
    assumed: bool,
    raw: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<&'r str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<&'static str>,
}

#[derive(Serialize)]
struct Setting<'s> {
    key: &'static str,
    was: Option<&'s str>,
    value: Option<&'s str>,
    old_line: Option<u32>,
    line: Option<u32>,
    crawlers: Option<&'s [String]>,
    has_effect: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<&'static str>,
}

enum Records<'r> {
    Examples(&'r [Change]),
    /// Read while it is written, so that a long list is never held.
    Listed(RefCell<&'r mut dyn Iterator<Item = (String, Change)>>),
}

impl<'d> Data<'d> {
    pub fn new(comparison: &'d Comparison) -> Self {
        Self {
            proven: comparison.proven,
            same: comparison.is_same(),
            changes: Records::Examples(&comparison.changes),
            examples: None,
            possible_changes: Records::Examples(&comparison.possible_changes),
            settings: comparison.settings.iter().map(Setting::new).collect(),
            left_out: left_out(&comparison.changes) + left_out(&comparison.possible_changes),
            warnings: Vec::new(),
        }
    }

    pub fn with_warnings(self, warnings: &[Sentence]) -> Self {
        Self { warnings: warnings.iter().map(Sentence::to_string).collect(), ..self }
    }

    pub fn with_list(self, list: &'d mut dyn Iterator<Item = (String, Change)>) -> Self {
        Self { changes: Records::Listed(RefCell::new(list)), examples: Some(self.changes), ..self }
    }
}

impl<W: Write> ChangeTable<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let headers = [
            "crawler",
            "path",
            "was_allowed",
            "allowed",
            "old_line",
            "line",
            "assumed",
            "raw",
            "url",
        ];
        Table::new(TableFormat::Csv, out, &headers).map(Self)
    }

    /// Writes the examples, and says how many records were left out.
    pub fn examples(&mut self, changes: &[Change]) -> io::Result<usize> {
        examples(changes).try_for_each(|record| self.write(&record))?;
        Ok(left_out(changes))
    }

    pub fn listed(&mut self, url: &str, change: &Change) -> io::Result<()> {
        records(change, Some(url)).try_for_each(|record| self.write(&record))
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finish().map(drop)
    }

    fn write(&mut self, record: &Record) -> io::Result<()> {
        self.0.row(&[
            Cell::Code(record.crawler),
            Cell::Code(record.path),
            Cell::Flag(record.was_allowed),
            Cell::Flag(record.allowed),
            record.old_line.into(),
            record.line.into(),
            Cell::Flag(record.assumed),
            Cell::Flag(record.raw),
            record.url.map_or(Cell::Empty, Cell::Code),
        ])
    }
}

impl Serialize for Records<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = match self {
            Self::Examples(changes) => return serializer.collect_seq(examples(changes)),
            Self::Listed(list) => list,
        };
        let mut sequence = serializer.serialize_seq(None)?;
        for (url, change) in &mut **list.borrow_mut() {
            records(&change, Some(&url)).try_for_each(|it| sequence.serialize_element(&it))?;
        }
        sequence.end()
    }
}

impl<'s> Setting<'s> {
    fn new(change: &'s SettingChange) -> Self {
        let (old, new) = (change.old.as_ref(), change.new.as_ref());
        Self {
            key: change.key.name(),
            was: old.map(|it| it.value.as_str()),
            value: new.map(|it| it.value.as_str()),
            old_line: old.map(|it| it.line),
            line: new.map(|it| it.line),
            crawlers: change.audience.as_ref().map(|audience| &audience.crawlers[..]),
            has_effect: change.has_effect,
            readings: in_words(&change.readings),
        }
    }
}

fn records<'r>(change: &'r Change, url: Option<&'r str>) -> impl Iterator<Item = Record<'r>> {
    change.audience.each_marked(&change.assumed_for).map(move |(crawler, assumed)| Record {
        crawler,
        path: &change.path,
        was_allowed: !change.allowed,
        allowed: change.allowed,
        old_line: change.old.line(),
        line: change.new.line(),
        assumed: assumed || !change.readings.is_empty(),
        raw: change.is_raw,
        url,
        readings: in_words(&change.readings),
    })
}

fn examples(changes: &[Change]) -> impl Iterator<Item = Record<'_>> {
    let most = most_crawlers(changes);
    changes.iter().flat_map(move |change| records(change, None).take(most))
}

fn most_crawlers(changes: &[Change]) -> usize {
    let size = |change: &Change| (BYTES_A_RECORD + change.path.len()) as u64;
    let whole: u64 = changes.iter().map(|it| size(it) * it.audience.crawlers.len() as u64).sum();
    match whole <= MOST_BYTES as u64 {
        true => usize::MAX,
        false => (MOST_BYTES as u64 / changes.iter().map(size).sum::<u64>()).max(1) as usize,
    }
}

fn left_out(changes: &[Change]) -> usize {
    let most = most_crawlers(changes);
    changes.iter().map(|change| change.audience.crawlers.len().saturating_sub(most)).sum()
}

fn in_words(readings: &[Reading]) -> Vec<&'static str> {
    readings.iter().map(|&reading| describe_reading(reading)).collect()
}
