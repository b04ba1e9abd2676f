//! The table in a few sentences.

use robots_matcher::{Obeys, Purpose};

use super::survey::Entry;
use crate::sentence::{list, number};
use crate::{Sentence, Tone, say};

const MOST_NAMED: usize = 6;

/// What holds for the crawlers with one purpose, or for several purposes that are all allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub sentence: Sentence,
}

pub(super) fn remarks(known: &[Entry]) -> Vec<Remark> {
    let is_allowed = |entry: &Entry| entry.decision.is_allowed();
    let allowed = |sentence| Remark { tone: Tone::Yes, sentence };
    let total = number(known.len() as u64);
    let mut remarks = Vec::new();
    if known.iter().all(is_allowed) {
        remarks
            .push(allowed(say!("**Every crawler may fetch this**, all {} that we know.", total)));
    } else {
        let mut also_allowed = Vec::new();
        for purpose in Purpose::ALL.into_iter().filter(|purpose| *purpose != Purpose::Unknown) {
            let entries: Vec<&Entry> = known.iter().filter(|it| it.purpose() == purpose).collect();
            if !entries.iter().copied().all(is_allowed) {
                remarks.push(remark(&entries, kind(purpose)));
            } else if purpose == Purpose::Search {
                remarks.push(allowed(say!("Search engines may fetch this.")));
            } else {
                also_allowed.push(kind(purpose));
            }
        }
        if !also_allowed.is_empty() {
            remarks.push(allowed(say!("All {} may fetch this.", list(also_allowed, usize::MAX))));
        }
    }
    let open = tokens(known.iter(), |entry| entry.is_assumed);
    if !open.is_empty() {
        let sentence = say!(
            "For {} the answer is **only probable**, as the sources leave it open.",
            briefly(&open, "crawlers")
        );
        remarks.push(Remark { tone: Tone::Open, sentence });
    }
    remarks
}

fn remark(entries: &[&Entry], kind: &str) -> Remark {
    let those = |test| tokens(entries.iter().copied(), test);
    let (blocked, free) =
        (those(|it| !it.decision.is_allowed()), those(|it| it.decision.is_allowed()));
    let amount = |names: &[&str]| number(names.len() as u64);
    let verb = if blocked.len() == 1 { "is" } else { "are" };
    let share = say!(
        "{} of {} {} {} **blocked**",
        amount(&blocked),
        number(entries.len() as u64),
        kind,
        verb
    );
    let ignorers = those(|it| it.crawler.obeys() == Obeys::No);
    let mut sentence = match free.len() {
        0 => say!("All {} {} are **blocked**.", amount(&blocked), kind),
        1 if free == ignorers => say!("{}; {} ignores robots.txt.", share, names(&free)),
        _ if free == ignorers => say!("{}; the others ignore robots.txt.", share),
        1 => say!("{}; {} is not.", share, names(&free)),
        many if blocked.len() < many => say!("{}: {}.", share, names(&blocked)),
        _ => say!("{}; these {} are not: {}.", share, amount(&free), names(&free)),
    };
    let defiant = those(Entry::may_fetch_anyway);
    if !defiant.is_empty() {
        sentence.add(say!("{} may fetch it anyway.", briefly(&defiant, "of those blocked")));
    }
    Remark { tone: if free.is_empty() { Tone::No } else { Tone::Open }, sentence }
}

fn tokens<'e>(entries: impl Iterator<Item = &'e Entry>, test: fn(&Entry) -> bool) -> Vec<&'e str> {
    entries.filter(|entry| test(entry)).map(|entry| entry.crawler.token()).collect()
}

/// One or two by name, and more by their number.
fn briefly(tokens: &[&str], noun: &str) -> Sentence {
    if tokens.len() <= 2 { names(tokens) } else { say!("{} {}", number(tokens.len() as u64), noun) }
}

fn names(tokens: &[&str]) -> Sentence {
    list(tokens, if tokens.len() > MOST_NAMED + 1 { MOST_NAMED } else { tokens.len() })
}

fn kind(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Search => "search crawlers",
        Purpose::Ads => "ad crawlers",
        Purpose::AiTraining => "AI training crawlers",
        Purpose::AiSearch => "AI search crawlers",
        Purpose::UserTriggered => "fetchers acting for a user",
        Purpose::SeoTool => "SEO tools",
        Purpose::LinkPreview => "link previewers",
        Purpose::Other | Purpose::Unknown => "other crawlers",
    }
}
