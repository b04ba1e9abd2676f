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
    let is_plainly_allowed = |entry: &Entry| entry.decision.is_allowed() && !entry.is_assumed;
    let allowed = |sentence| Remark { tone: Tone::Yes, sentence };
    if known.iter().all(is_plainly_allowed) {
        let total = number(known.len() as u64);
        return vec![allowed(say!(
            "**Every crawler may fetch this**, all {} that we know.",
            total
        ))];
    }
    let mut remarks = Vec::new();
    let mut also_allowed = Vec::new();
    for purpose in Purpose::ALL.into_iter().filter(|purpose| *purpose != Purpose::Unknown) {
        let entries: Vec<&Entry> = known.iter().filter(|it| it.purpose() == purpose).collect();
        if !entries.iter().copied().all(is_plainly_allowed) {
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
    remarks
}

fn remark(entries: &[&Entry], kind: &str) -> Remark {
    let those = |test: fn(&Entry) -> bool| -> Vec<&str> {
        entries.iter().filter(|entry| test(entry)).map(|entry| entry.crawler.token()).collect()
    };
    let (blocked, free) =
        (those(|it| !it.decision.is_allowed()), those(|it| it.decision.is_allowed()));
    let amount = |names: &[&str]| number(names.len() as u64);
    let total = number(entries.len() as u64);
    let mut sentence = match (blocked.len(), free.len()) {
        (0, _) => say!("All {} may fetch this.", kind),
        (_, 0) => say!("All {} {} are **blocked**.", total, kind),
        (1, _) => say!("1 of {} {} is **blocked**: {}.", total, kind, names(&blocked)),
        (_, 1) => say!(
            "{} of {} {} are **blocked**; {} is not.",
            amount(&blocked),
            total,
            kind,
            names(&free)
        ),
        (few, many) if few < many && many > MOST_NAMED => {
            say!("{} of {} {} are **blocked**: {}.", amount(&blocked), total, kind, names(&blocked))
        }
        _ => say!(
            "{} of {} {} are **blocked**; these {} are not: {}.",
            amount(&blocked),
            total,
            kind,
            amount(&free),
            names(&free)
        ),
    };
    let mut ignorers = those(|it| it.crawler.obeys() == Obeys::No);
    if !ignorers.is_empty() && ignorers == free {
        sentence.add(say!(
            "{} robots.txt.",
            if free.len() == 1 { "It ignores" } else { "They ignore" }
        ));
        ignorers.clear();
    }
    let caveats = [
        ("robots.txt is ignored by {}.", ignorers),
        ("{} may fetch it anyway.", those(Entry::may_fetch_anyway)),
        ("The sources leave the answer open for {}.", those(|it| it.is_assumed)),
    ];
    for (template, tokens) in caveats.iter().filter(|(_, tokens)| !tokens.is_empty()) {
        sentence.add(say!(template, names(tokens)));
    }
    Remark { tone: if free.is_empty() { Tone::No } else { Tone::Open }, sentence }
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
