//! Sorts changes into sections: one direction for one set of crawlers.

use std::collections::HashMap;
use std::sync::Arc;

use robots_matcher::Reading;
use robots_report::sentence::{code, count, number, quote};
use robots_report::{Sentence, Tone, say};

use super::change::condition;
use super::{ANY_OTHER, Audience, Change, Row, Section};

/// How many of a section's crawlers are named in full.
const CRAWLERS_LISTED: usize = 200;

/// Keeps only the first few rows of each section.
pub(super) struct Sections {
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

pub(super) fn rest(amount: usize) -> Sentence {
    if amount == 0 { Sentence::default() } else { say!("And {} more.", number(amount as u64)) }
}
