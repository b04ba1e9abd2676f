//! Which groups a crawler reads: those for the first name in its chain that the file mentions.

use std::ops::Range;

use crate::dialect::{Dialect, SeveralGroups};
use crate::record::Record;
use crate::{Crawler, group};

/// A name that a crawler answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Addressee {
    /// Its own product token.
    Own,
    /// Another crawler's token, whose group it reads when it has none of its own.
    Fallback(&'static str),
    /// `*`.
    Everyone,
}

/// A group that a crawler reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenGroup {
    /// The User-agent line that selected it.
    pub agent: Record,
    pub first_line: u32,
    pub last_line: u32,
    pub(crate) records: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    pub addressee: Option<Addressee>,
    pub groups: Vec<ChosenGroup>,
}

impl Addressee {
    /// The name as a User-agent line would give it.
    pub fn name(self, crawler: &Crawler) -> &str {
        match self {
            Self::Own => crawler.token(),
            Self::Fallback(token) => token,
            Self::Everyone => "*",
        }
    }

    /// Whether a User-agent value stands for this name.
    #[inline]
    pub fn is_named_by(self, value: &[u8], crawler: &Crawler, dialect: &Dialect) -> bool {
        match self {
            Self::Everyone => dialect.names_everyone(value),
            _ => dialect.names(value, self.name(crawler)),
        }
    }
}

impl Selection {
    pub fn new(bytes: &[u8], records: &[Record], crawler: &Crawler, dialect: &Dialect) -> Self {
        let mut selection = Self::default();
        let mut best_place = usize::MAX;
        let chain = crawler.chain_places();
        for group in group::groups(records, *dialect) {
            let mut closest: Option<(usize, Addressee, &Record)> = None;
            for agent in group.agents() {
                let value = &bytes[agent.value.range()];
                let mut chain =
                    chain.iter().enumerate().filter_map(|(place, name)| Some((place, (*name)?)));
                if let Some((place, name)) =
                    chain.find(|(_, name)| name.is_named_by(value, crawler, dialect))
                    && closest.is_none_or(|(earlier, ..)| place < earlier)
                {
                    closest = Some((place, name, agent));
                }
            }
            let Some((place, addressee, agent)) = closest else { continue };
            if place < best_place {
                best_place = place;
                selection.addressee = Some(addressee);
                selection.groups.clear();
            } else if place > best_place || dialect.several_groups == SeveralGroups::First {
                continue;
            }
            selection.groups.push(ChosenGroup {
                agent: *agent,
                first_line: group.first_line(),
                last_line: group.last_line(),
                records: group.range,
            });
        }
        selection
    }

    /// The position of each chosen group's first rule: equal lists mean the same rules.
    pub fn rule_starts(&self, records: &[Record]) -> Vec<usize> {
        let first_rule =
            |group: &ChosenGroup| group.records.clone().find(|&at| records[at].key.is_rule());
        self.groups.iter().filter_map(first_rule).collect()
    }
}
