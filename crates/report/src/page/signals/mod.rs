//! Stated preferences about how content is used. None of them changes a verdict.

mod in_file;
mod in_page;
mod preferences;

use super::{Row, Table, Visit};
use crate::citation::link;
use crate::sentence::code;
use crate::{Part, Sentence, Tone, say};
use preferences::Preferences;
use robots_matcher::Source;

/// One line of robots.txt, one header or one tag.
struct Statement {
    scheme: Scheme,
    written: Part,
    place: Part,
    content: Content,
    scope: Scope,
}

enum Content {
    Preferences(Preferences),
    Words(Sentence),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scheme {
    ContentSignal,
    ContentUsage,
    License,
    TrainingGroup,
    NoAi,
    Tdm,
}

/// Whether a statement speaks of this crawler and this URL.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Here,
    AnotherCrawler,
    AnotherPath,
    /// By a longer path, or by a later statement.
    Overridden,
    /// The URL is blocked, and the statement is only for pages that are fetched.
    Unfetched,
}

pub(super) fn table(visit: &Visit, most_rows: usize) -> Option<Table> {
    let mut statements = in_file::statements(visit);
    statements.extend(in_page::statements(visit));
    // Of Content-Usage statements that all apply, a no beats a yes.
    let holds = |it: &&Statement| it.scheme == Scheme::ContentUsage && it.scope == Scope::Here;
    let refused = statements.iter().filter(holds).fold(0, |refused, it| match &it.content {
        Content::Preferences(preferences) => refused | preferences.refused(),
        Content::Words(_) => refused,
    });
    let row = |statement: &Statement| statement.row(if holds(&statement) { refused } else { 0 });
    let rows = statements.iter().take(most_rows).map(row).collect();
    let summary = say!(
        "These state how content may be used. They are preferences, which a crawler may not read, and they **never change** what it may fetch."
    );
    let columns = &["Status", "Signal", "From", "It says", "Standing"];
    Table::new("Usage signals", summary, columns, rows, statements.len())
}

impl Statement {
    fn new(scheme: Scheme, written: &[u8], place: Part, content: Content, scope: Scope) -> Self {
        Self { scheme, written: code(written), place, content, scope }
    }

    fn row(&self, refused_elsewhere: u8) -> Row {
        let (tone, status) = match self.scope {
            Scope::Here => (Tone::Open, "Stated"),
            Scope::AnotherCrawler => (Tone::Neutral, "Another crawler's"),
            Scope::AnotherPath => (Tone::Neutral, "For other URLs"),
            Scope::Overridden => (Tone::Neutral, "Overridden"),
            Scope::Unfetched => (Tone::Neutral, "Page not fetched"),
        };
        let says = match &self.content {
            Content::Preferences(preferences) => preferences.sentence(refused_elsewhere),
            Content::Words(words) => words.clone(),
        };
        let cells =
            vec![say!("{}", self.written), say!("{}", self.place), says, self.scheme.standing()];
        Row { tone, status, cells }
    }
}

impl Scheme {
    fn standing(self) -> Sentence {
        let (template, title, url) = match self {
            Self::ContentSignal => (
                "No standard: {}.",
                "Cloudflare's proposal",
                "https://developers.cloudflare.com/bots/additional-configurations/managed-robots-txt/",
            ),
            Self::ContentUsage => (
                "**Draft**: {}.",
                "IETF AI Preferences",
                "https://github.com/ietf-wg-aipref/drafts",
            ),
            Self::TrainingGroup => (
                "**Draft**: {}.",
                "an individual submission to the IETF",
                "https://datatracker.ietf.org/doc/draft-kelley-aipref-training-preference-signal/",
            ),
            Self::License => (
                "Defined by {}.",
                "Really Simple Licensing",
                "https://rslstandard.org/guide/robots-txt",
            ),
            Self::Tdm => (
                "Defined by {}.",
                "the TDM Reservation Protocol",
                "https://github.com/w3c/tdm-reservation-protocol",
            ),
            Self::NoAi => {
                return say!("No standard, and no crawler that we know is known to obey it.");
            }
        };
        say!(template, link(&Source { title, url: Some(url), date: None }))
    }
}
