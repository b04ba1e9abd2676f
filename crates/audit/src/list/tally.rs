//! One verdict in four bytes, and the count of many.

use robots_matcher::{Crawler, Judgement, Obeys};
use robots_report::sentence::{count, list, number, strong};
use robots_report::{Checker, Sentence, Tone, crawler_name, say, verdict_words};
use serde::Serialize;

use super::SourceKind;

/// The deciding line, then whether the verdict is assumed, then whether it blocks. A list of a
/// million URLs holds one for each URL and crawler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(u32);

/// One crawler's verdicts on a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub allowed: usize,
    pub blocked: usize,
    /// Among both: those that another reading of the sources would turn.
    pub assumed: usize,
}

impl Mark {
    pub fn is_allowed(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn is_assumed(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn line(self) -> Option<u32> {
        Some(self.0 >> 2).filter(|&line| line > 0)
    }

    pub fn tone(self) -> Tone {
        if self.is_assumed() { Tone::Open } else { Tone::of(self.is_allowed()) }
    }

    /// `✕ Blocked, probably`.
    pub fn words(self) -> Sentence {
        let symbol = Tone::of(self.is_allowed()).symbol();
        say!("{}", strong(&[symbol, verdict_words(self.is_allowed(), self.is_assumed())].join(" ")))
    }
}

impl From<Judgement<'_>> for Mark {
    fn from(judgement: Judgement) -> Self {
        let (line, is_blocked) = (judgement.decision.line(), !judgement.decision.is_allowed());
        Self(
            line.unwrap_or(0) << 2 | u32::from(judgement.is_assumed()) << 1 | u32::from(is_blocked),
        )
    }
}

impl Tally {
    pub fn add(&mut self, mark: Mark) {
        self.allowed += usize::from(mark.is_allowed());
        self.blocked += usize::from(!mark.is_allowed());
        self.assumed += usize::from(mark.is_assumed());
    }

    pub fn urls(&self) -> usize {
        self.allowed + self.blocked
    }

    pub fn sentence(&self, crawler: &Crawler) -> Sentence {
        let mut sentence = say!(
            "{}: {} blocked and {} allowed, of {}.",
            crawler_name(crawler),
            number(self.blocked as u64),
            number(self.allowed as u64),
            count(self.urls(), "URL")
        );
        if self.assumed > 0 {
            sentence.add(say!(
                "Another reading of its sources would turn {}, marked “probably”.",
                count(self.assumed, "verdict")
            ));
        }
        sentence.add(match crawler.obeys() {
            Obeys::No => say!("It ignores robots.txt."),
            Obeys::Maybe if self.blocked > 0 => say!("It may fetch a blocked URL anyway."),
            Obeys::ControlToken => say!("This name governs how content is used, and never crawls."),
            Obeys::Yes | Obeys::Maybe => Sentence::default(),
        });
        sentence
    }
}

/// A sitemap invites crawlers to the very URLs that robots.txt then refuses them.
pub fn sitemap_warning(
    source: SourceKind,
    checkers: &[Checker],
    tallies: &[Tally],
) -> Option<Sentence> {
    let noun = match source {
        SourceKind::Sitemap => "URL",
        SourceKind::SitemapIndex => "sitemap",
        _ => return None,
    };
    let mut refused =
        checkers.iter().zip(tallies).filter(|(_, tally)| tally.blocked > 0).peekable();
    refused.peek()?;
    let refused = refused.map(|(checker, tally)| {
        say!(
            "{} that {} may not fetch",
            count(tally.blocked, noun),
            crawler_name(checker.crawler())
        )
    });
    Some(say!(
        "**The sitemap contradicts robots.txt:** it lists {}. Allow what should be found, and take the rest out of the sitemap.",
        list(refused, 3)
    ))
}
