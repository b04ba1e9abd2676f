//! Crawlers: the table of what is known about each, and the value that a policy is made for.

mod evidence;
mod identify;
mod page_profile;
mod profile;
mod table;

use std::borrow::Cow;

pub use evidence::{Evidence, Fact, Grade, Source};
pub use identify::Identification;
pub use page_profile::{Conflict, Directive, PageProfile, Support};
pub use profile::{Note, Obeys, Occasion, Profile, Purpose, SizeLimit};
pub use table::{COMPILED, standards};

use crate::{Addressee, Dialect, DialectId, FetchStatus, Outcome, Reading, StatusRules};

/// A crawler from the table, or any other name.
#[derive(Clone, Debug)]
pub struct Crawler {
    token: Cow<'static, str>,
    profile: &'static Profile,
    identification: Identification,
    dialect: Dialect,
    is_dialect_forced: bool,
}

impl Crawler {
    /// Takes a product token or a whole User-Agent header. An unknown name is read under RFC 9309.
    pub fn identify(text: &str) -> Self {
        let (name, identification) = identify::identify(text);
        Self { identification, ..Self::named(name) }
    }

    /// Takes `name` as the product token, with no attempt to read it as a header.
    pub fn named(name: &str) -> Self {
        Profile::find(name).map_or_else(
            || Self { token: Cow::Owned(name.to_owned()), ..Self::from(&Profile::UNKNOWN) },
            Self::from,
        )
    }

    /// Every crawler in the table, Yahoo's first.
    pub fn known() -> impl Iterator<Item = Self> + Clone {
        Profile::all().map(Self::from)
    }

    /// Reads the file under another dialect. That drops the crawler's size limit, changed fields and
    /// other readings, and keeps its chain of names.
    pub fn with_dialect(self, id: DialectId) -> Self {
        Self { dialect: id.dialect(), is_dialect_forced: true, ..self }
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// The table's row; for an unknown name, one in which every fact is unknown.
    pub fn profile(&self) -> &'static Profile {
        self.profile
    }

    pub fn is_known(&self) -> bool {
        self.profile.purpose != Purpose::Unknown
    }

    pub fn identification(&self) -> Identification {
        self.identification
    }

    pub fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    /// The dialect given to [`with_dialect`](Self::with_dialect).
    pub fn forced_dialect(&self) -> Option<DialectId> {
        self.is_dialect_forced.then_some(self.dialect.id)
    }

    pub fn obeys(&self) -> Obeys {
        self.profile.obeys.value
    }

    /// The names that it looks for, in order. It reads the groups of the first that the file has.
    pub fn chain(&self) -> impl Iterator<Item = Addressee> + use<> {
        self.chain_places().into_iter().flatten()
    }

    /// Its own name, its fallback and `*`, where it reads them.
    #[inline]
    pub(crate) fn chain_places(&self) -> [Option<Addressee>; 3] {
        let fallback = self.profile.fallback.map(Addressee::Fallback);
        [Some(Addressee::Own), fallback, self.profile.reads_star.then_some(Addressee::Everyone)]
    }

    /// The points that its sources leave open.
    pub fn readings(&self) -> &'static [Reading] {
        if self.is_dialect_forced { &[] } else { self.profile.readings }
    }

    pub fn size_limit(&self) -> Option<SizeLimit> {
        self.profile.size_limit.value.filter(|_| !self.is_dialect_forced)
    }

    /// What it does when robots.txt is served with `status`.
    pub fn outcome(&self, status: FetchStatus) -> Outcome {
        self.documented_outcome(status).unwrap_or_else(|| self.standard_outcome(status).0)
    }

    /// The outcome that the crawler's own sources give, if they cover `status`.
    pub fn documented_outcome(&self, status: FetchStatus) -> Option<Outcome> {
        self.profile.status.value.outcome(status)
    }

    /// The outcome that fills a gap in the crawler's sources, and the standard that it is from.
    pub fn standard_outcome(&self, status: FetchStatus) -> (Outcome, DialectId) {
        let builds_on_draft = matches!(self.dialect.id, DialectId::Draft1996 | DialectId::Yahoo);
        match StatusRules::DRAFT_1996.outcome(status).filter(|_| builds_on_draft) {
            Some(outcome) => (outcome, DialectId::Draft1996),
            None => {
                let outcome = StatusRules::RFC_9309.outcome(status);
                (outcome.unwrap_or(Outcome::ReadsFile), DialectId::Rfc9309)
            }
        }
    }
}

impl From<&'static Profile> for Crawler {
    fn from(profile: &'static Profile) -> Self {
        Self {
            token: Cow::Borrowed(profile.token),
            profile,
            identification: Identification::Name,
            dialect: profile.dialect.value,
            is_dialect_forced: false,
        }
    }
}

impl PartialEq for Crawler {
    fn eq(&self, other: &Self) -> bool {
        (&self.token, self.identification, self.forced_dialect())
            == (&other.token, other.identification, other.forced_dialect())
    }
}

impl Eq for Crawler {}
