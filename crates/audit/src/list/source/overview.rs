//! What there is to say about a source as a whole.

use robots_report::sentence::{code, count, list, number};
use robots_report::{Part, Sentence, Target, say};

use super::{Sites, SourceKind};

/// How many rows of one kind a summary names.
const NAMED_ROWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub kind: SourceKind,
    /// The columns of a table that hold URLs, the one being read first.
    pub columns: Vec<String>,
    pub sites: Sites,
    /// How the source was read.
    pub notes: Vec<Sentence>,
    strays: RowNumbers,
    first_stray: Option<Part>,
    with_spaces: RowNumbers,
    with_loose_accents: RowNumbers,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct RowNumbers {
    count: usize,
    first: Vec<u64>,
}

impl Overview {
    /// Says which rows have no verdict, and which may not be the URL that was meant.
    pub fn warnings(&self) -> Vec<Sentence> {
        self.strays().into_iter().chain(self.doubts()).collect()
    }

    /// Says which rows are no URL, if any are.
    pub fn strays(&self) -> Option<Sentence> {
        let rows = self.strays.named()?;
        Some(match (self.strays.count, &self.first_stray) {
            (1, Some(text)) => say!("{}, {}, is not a URL, and has no verdict.", rows, text),
            (1, None) => say!("{} has no URL, and so no verdict.", rows),
            _ => say!("{} are not URLs, and have no verdict.", rows),
        })
    }

    /// The warnings other than [`strays`](Self::strays).
    pub fn doubts(&self) -> impl Iterator<Item = Sentence> + use<> {
        let spaces = self.with_spaces.named().map(|rows| {
            say!("{}: a space was read as part of the URL, `%20`. If other text follows a URL, put a tab between them.", rows)
        });
        let accents = self.with_loose_accents.named().map(|rows| {
            say!("{}: an accent is a character of its own, as macOS stores them. To a crawler that is another URL than the one with the usual accented letter.", rows)
        });
        [self.sites.note(), spaces, accents].into_iter().flatten()
    }

    pub(super) fn new(
        kind: SourceKind,
        columns: Vec<String>,
        sites: Sites,
        notes: Vec<Sentence>,
    ) -> Self {
        let [strays, with_spaces, with_loose_accents] = Default::default();
        Self {
            kind,
            columns,
            sites,
            notes,
            strays,
            first_stray: None,
            with_spaces,
            with_loose_accents,
        }
    }

    /// Takes note of a URL, and says whether the robots.txt covers it.
    pub(super) fn count_url(&mut self, row: u64, target: &Target) -> bool {
        // Either of these has to be encoded, so a URL that is already tidy has neither.
        if !target.typed().ends_with(target.path()) {
            let is_accent = |it| matches!(it, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}');
            self.with_spaces.add_if(target.typed().contains(' '), row);
            self.with_loose_accents.add_if(target.typed().contains(is_accent), row);
        }
        self.sites.count(target)
    }

    pub(super) fn count_stray(&mut self, row: u64, text: &str) {
        if self.strays.count == 0 && !text.is_empty() {
            self.first_stray = Some(code(text));
        }
        self.strays.add_if(true, row);
    }
}

impl RowNumbers {
    fn add_if(&mut self, applies: bool, row: u64) {
        self.count += usize::from(applies);
        if applies && self.first.len() < NAMED_ROWS {
            self.first.push(row);
        }
    }

    /// `Row 4`, `Rows 4 and 7`, `12 rows (first 1, 2, 3, 4 and 5)`.
    fn named(&self) -> Option<Sentence> {
        let first = list(self.first.iter().map(|&row| number(row)), NAMED_ROWS);
        match self.count {
            0 => None,
            1 => Some(say!("Row {}", first)),
            2..=NAMED_ROWS => Some(say!("Rows {}", first)),
            _ => Some(say!("{} (first {})", count(self.count, "row"), first)),
        }
    }
}
