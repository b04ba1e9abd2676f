//! A comparison in words, which the page, the terminal and Markdown each lay out.

use robots_matcher::{Crawler, RobotsTxt};
use robots_report::sentence::{count, number};
use robots_report::{Checker, Part, Sentence, Target, Tone, say};
use serde::{Deserialize, Serialize};

use super::sections::{Sections, rest};
use super::{Change, Comparison};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub tone: Tone,
    pub headline: Sentence,
    /// Ways in which an input is not what its author thinks.
    pub warnings: Vec<Sentence>,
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

/// What is odd about either file, such as UTF-16 or its size, which may be the cause of a change.
pub fn warnings(old: &RobotsTxt, new: &RobotsTxt) -> Vec<Sentence> {
    let of = |file| Checker::new(file, &Crawler::named("Googlebot")).warnings().to_vec();
    let (old, new) = (of(old), of(new));
    // Only the new file's lines can be links into the editor.
    let unlinked = |it: &Sentence| {
        let part = |(index, part): (usize, &Part)| match part {
            Part::Line(_) => Part::Text(it.label(index)),
            other => other.clone(),
        };
        say!("In the old file. {}", Sentence(it.0.iter().enumerate().map(part).collect()))
    };
    let place = |it| if old.contains(it) { "both files" } else { "the new file" };
    let only_old = old.iter().filter(|it| !new.contains(it)).map(unlinked);
    only_old.chain(new.iter().map(|it| say!("In {}. {}", place(it), it))).collect()
}

impl Summary {
    /// Whether a higher limit would show more.
    pub fn is_cut(&self, most: usize) -> bool {
        self.sections.len() >= most || self.sections.iter().any(|section| !section.rest.is_empty())
    }
}

impl Comparison {
    /// Shows at most `most` sections of changes, and `most` rows in each.
    pub fn summary(&self, most: usize) -> Summary {
        let mut sections = Sections::new("Example", most);
        for change in self.changes.iter().chain(&self.possible_changes) {
            sections.add(change, &Target::openable(&change.path));
        }
        let (mut sections, left_out) = sections.finish();
        let certain = sections.iter().take_while(|section| section.tone != Tone::Open).count();
        sections.splice(certain..certain, self.settings_section(most));
        let reminder = (!self.is_harmless()).then(|| {
            say!("A change is not felt at once: Google keeps its copy of robots.txt for **about 24 hours**.")
        });
        let (tone, headline) = self.headline();
        let footnotes = left_out.into_iter().chain(reminder).collect();
        Summary { tone, headline, warnings: Vec::new(), notes: self.notes(), sections, footnotes }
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
        sentences.extend(self.caveat());
        sentences
    }

    /// Says so if the budget ran out.
    pub fn caveat(&self) -> Option<Sentence> {
        (!self.proven).then(not_proven)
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

fn not_proven() -> Sentence {
    say!(
        "**Not proven:** these rules combine in more ways than the budget for the search allows, so other URLs may change too."
    )
}
