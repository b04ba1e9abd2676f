//! What there is to say about a source as a whole.

use robots_report::sentence::{count, list, number};
use robots_report::{Sentence, say};

use super::{Sites, SourceKind};

/// How many of the rows that are no URL a summary names.
const NAMED_STRAYS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub kind: SourceKind,
    /// The columns of a table that hold URLs, the one being read first.
    pub columns: Vec<String>,
    pub sites: Sites,
    /// How the source was read.
    pub notes: Vec<Sentence>,
    /// How many rows are no URL.
    pub strays: usize,
    first_strays: Vec<u64>,
}

impl Overview {
    /// Says which rows have no verdict.
    pub fn warnings(&self) -> Vec<Sentence> {
        let first = list(self.first_strays.iter().map(|&row| number(row)), NAMED_STRAYS);
        let strays = match self.strays {
            0 => None,
            1 => Some(say!("Row {} is not a URL, and has no verdict.", first)),
            2..=NAMED_STRAYS => Some(say!("Rows {} are not URLs, and have no verdict.", first)),
            _ => Some(say!(
                "{} are not URLs, and have no verdict. The first are rows {}.",
                count(self.strays, "row"),
                first
            )),
        };
        strays.into_iter().chain(self.sites.note()).collect()
    }

    pub(super) fn new(
        kind: SourceKind,
        columns: Vec<String>,
        sites: Sites,
        notes: Vec<Sentence>,
    ) -> Self {
        Self { kind, columns, sites, notes, strays: 0, first_strays: Vec::new() }
    }

    pub(super) fn count_stray(&mut self, row: u64) {
        self.strays += 1;
        if self.first_strays.len() < NAMED_STRAYS {
            self.first_strays.push(row);
        }
    }
}
