//! A comparison in words, which the page, the terminal and Markdown each lay out.

use std::collections::HashMap;
use std::sync::Arc;

use robots_matcher::Reading;
use robots_report::sentence::{code, count, number, quote};
use robots_report::{Sentence, Tone, say};
use serde::{Deserialize, Serialize};

use super::change::condition;
use super::{ANY_OTHER, Audience, Change, Comparison};

/// How many of a section's crawlers are named in full.
const CRAWLERS_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub tone: Tone,
    pub headline: Sentence,
    pub notes: Vec<Sentence>,
    pub sections: Vec<Section>,
    /// What was left out, and the reminder about caching.
    pub footnotes: Vec<Sentence>,
}

/// Changes in one direction for one set of crawlers, or the changed settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub tone: Tone,
    pub title: Sentence,
    /// The heading of the first column.
    pub subject: String,
    pub rows: Vec<Row>,
    /// "And 12 more.", or nothing.
    pub rest: Sentence,
    /// Every name, where the title does not give them all.
    pub crawlers: Vec<String>,
    /// The crawler to open or pin a row with.
    pub spokesman: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub subject: Sentence,
    pub before: Sentence,
    pub after: Sentence,
    pub remark: Sentence,
    /// The URL, if the row has one that can be opened.
    pub url: String,
}

/// Sorts changes into sections, keeping the first few of each.
pub struct Sections {
    subject: &'static str,
    most_rows: usize,
    drafts: Vec<Draft>,
    places: HashMap<(bool, Vec<Reading>, *const Audience), usize>,
}

struct Draft {
    first: Change,
    rows: Vec<Row>,
    total: usize,
}

impl Comparison {
    /// Shows at most `most` sections of changes, and `most` rows in each.
    pub fn summary(&self, most: usize) -> Summary {
        let mut sections = Sections::new("Example", most);
        for change in self.changes.iter().chain(&self.possible_changes) {
            sections.add(change, &change.path);
        }
        let (mut sections, left_out) = sections.finish();
        let certain = sections.iter().take_while(|section| section.tone != Tone::Open).count();
        sections.splice(certain..certain, self.settings_section(most));
        let reminder = (!self.is_harmless()).then(|| {
            say!("A change is not felt at once: Google keeps its copy of robots.txt for **about 24 hours**.")
        });
        let (tone, headline) = self.headline();
        let footnotes = left_out.into_iter().chain(reminder).collect();
        Summary { tone, headline, notes: self.notes(), sections, footnotes }
    }

    /// What an edit would do, in at most `most` sentences and a last one about the rest.
    pub fn preview(&self, most: usize) -> Vec<Sentence> {
        let settings = self.settings.iter().filter(|setting| setting.has_effect);
        let total = self.changes.len() + settings.clone().count() + self.possible_changes.len();
        let changes = self.changes.iter().map(Change::sentence);
        let possible = self.possible_changes.iter().map(Change::sentence);
        let all = changes.chain(settings.map(|setting| setting.sentence())).chain(possible);
        let mut sentences: Vec<_> = all.take(most).collect();
        sentences
            .extend((total > most).then(|| say!("And {}.", count(total - most, "more change"))));
        sentences.extend((!self.proven).then(not_proven));
        sentences
    }

    fn headline(&self) -> (Tone, Sentence) {
        let blocked = self.changes.iter().filter(|change| !change.allowed).count();
        let allowed = self.changes.len() - blocked;
        let kinds = |amount| format!("{} of URL", count(amount, "kind"));
        match (blocked, allowed) {
            (0, 0) if !self.proven => (
                Tone::Open,
                say!(
                    "**Not proven.** No change of verdict was found, but the search did not finish."
                ),
            ),
            (0, 0) if !self.possible_changes.is_empty() => (
                Tone::Open,
                say!(
                    "**Probably no verdict changes.** None does as we read the sources, but some would under another reading."
                ),
            ),
            (0, 0) if !self.is_same() => (
                Tone::Neutral,
                say!(
                    "**Only settings change.** Proved: no URL changes verdict for {}.",
                    self.scope
                ),
            ),
            (0, 0) => (
                Tone::Yes,
                say!("**No change.** Proved: no URL changes verdict for {}.", self.scope),
            ),
            (_, 0) => (Tone::No, say!("**Verdicts change:** {} newly blocked.", kinds(blocked))),
            (0, _) => {
                (Tone::Neutral, say!("**Verdicts change:** {} newly allowed.", kinds(allowed)))
            }
            _ => (
                Tone::No,
                say!(
                    "**Verdicts change:** {} newly blocked, {} newly allowed.",
                    kinds(blocked),
                    number(allowed as u64)
                ),
            ),
        }
    }

    fn notes(&self) -> Vec<Sentence> {
        let completeness = match (self.proven, self.changes.is_empty()) {
            (false, _) => not_proven(),
            (true, true) => return Vec::new(),
            (true, false) => say!(
                "Each example stands for all the URLs that the same two lines decide. **Proved:** no other URL changes verdict for {}.",
                self.scope
            ),
        };
        vec![completeness]
    }

    fn settings_section(&self, most: usize) -> Option<Section> {
        let rows: Vec<_> = self.settings.iter().take(most).map(|setting| setting.row()).collect();
        (!rows.is_empty()).then(|| Section {
            tone: Tone::Neutral,
            title: say!("**Settings** that change"),
            subject: "Setting".to_owned(),
            rest: rest(self.settings.len() - rows.len()),
            rows,
            crawlers: Vec::new(),
            spokesman: String::new(),
        })
    }
}

impl Sections {
    pub fn new(subject: &'static str, most_rows: usize) -> Self {
        Self { subject, most_rows, drafts: Vec::new(), places: HashMap::new() }
    }

    /// Adds a change, shown as `url`.
    pub fn add(&mut self, change: &Change, url: &str) {
        let key = (change.allowed, change.readings.clone(), Arc::as_ptr(&change.audience));
        let place = *self.places.entry(key).or_insert_with(|| {
            self.drafts.push(Draft { first: change.clone(), rows: Vec::new(), total: 0 });
            self.drafts.len() - 1
        });
        let draft = &mut self.drafts[place];
        draft.total += 1;
        if draft.rows.len() < self.most_rows {
            draft.rows.push(Row {
                subject: say!("{}", code(url)),
                before: change.before(),
                after: change.after(),
                remark: change.remark(),
                url: if change.is_raw { String::new() } else { url.to_owned() },
            });
        }
    }

    /// Newly blocked first, then the most crawlers first; and a sentence about any left out.
    pub fn finish(mut self) -> (Vec<Section>, Option<Sentence>) {
        fn rank(change: &Change) -> impl Ord + '_ {
            (!change.readings.is_empty(), change.allowed, change.audience.rank())
        }
        self.drafts.sort_by(|one, two| rank(&one.first).cmp(&rank(&two.first)));
        let hidden: usize = self.drafts.iter().skip(self.most_rows).map(|draft| draft.total).sum();
        let left_out = (hidden > 0).then(|| say!("Not shown: {}.", count(hidden, "more change")));
        let shown = self.drafts.into_iter().take(self.most_rows);
        (shown.map(|draft| draft.finish(self.subject)).collect(), left_out)
    }
}

impl Draft {
    fn finish(self, subject: &str) -> Section {
        let Change { allowed, audience, readings, .. } = &self.first;
        let (tone, direction) = match (readings.is_empty(), allowed) {
            (true, false) => (Tone::No, say!("**Newly blocked**")),
            (true, true) => (Tone::Yes, say!("**Newly allowed**")),
            (false, false) => (Tone::Open, say!("**Perhaps newly blocked**")),
            (false, true) => (Tone::Open, say!("**Perhaps newly allowed**")),
        };
        Section {
            tone,
            title: say!("{} for {}{}", direction, audience.description, condition(readings)),
            subject: subject.to_owned(),
            rest: rest(self.total - self.rows.len()),
            rows: self.rows,
            crawlers: full_names(audience),
            spokesman: audience.spokesman.clone(),
        }
    }
}

fn full_names(audience: &Audience) -> Vec<String> {
    if audience.is_fully_described() {
        return Vec::new();
    }
    let named = audience.crawlers.iter().filter(|token| *token != ANY_OTHER);
    let mut names: Vec<_> =
        named.clone().take(CRAWLERS_LISTED).map(|it| quote(it.as_bytes())).collect();
    let (named, all) = (named.count(), audience.crawlers.len());
    names.extend(
        (named > names.len()).then(|| format!("{} more", number((named - CRAWLERS_LISTED) as u64))),
    );
    names.extend((all > named).then(|| "any other name".to_owned()));
    names
}

fn rest(amount: usize) -> Sentence {
    if amount == 0 { Sentence::default() } else { say!("And {} more.", number(amount as u64)) }
}

fn not_proven() -> Sentence {
    say!(
        "**Not proven:** these rules combine in more ways than the budget for the search allows, so other URLs may change too."
    )
}
