//! The crawlers that a change applies to, and how to name them in a few words.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use robots_matcher::{Crawler, Obeys};
use robots_report::sentence::{code, list};
use robots_report::{Sentence, say};

use super::ANY_OTHER;
use super::roster::Roster;

/// How many names a description lists before it counts the rest.
const NAMES_SHOWN: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Audience {
    /// Their tokens, in the table's order and then the files'. [`ANY_OTHER`] may be among them.
    pub crawlers: Vec<String>,
    /// To follow "for": "every crawler that reads the `*` group, except Slurp".
    pub description: Sentence,
    /// The crawler to open an example with.
    pub spokesman: String,
    /// Their places in the roster, ascending.
    places: Vec<usize>,
}

impl Audience {
    /// Each crawler, and whether it is also in `other`.
    pub fn each_marked<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = (&'s str, bool)> {
        let is_in_other = self.places.iter().map(|place| other.places.binary_search(place).is_ok());
        self.crawlers.iter().map(String::as_str).zip(is_in_other)
    }

    pub(super) fn is_fully_described(&self) -> bool {
        self.crawlers.len() <= NAMES_SHOWN + 1
    }

    /// Sorts the widest first.
    pub(super) fn rank(&self) -> impl Ord + '_ {
        (std::cmp::Reverse(self.places.len()), &self.places)
    }
}

/// Makes each distinct audience once.
pub(super) struct Audiences {
    roster: Roster,
    by_parties: HashMap<Vec<usize>, Arc<Audience>>,
}

impl Audiences {
    pub fn new(roster: Roster) -> Self {
        Self { roster, by_parties: HashMap::new() }
    }

    /// Everyone in these parties of the roster.
    pub fn of(&mut self, mut parties: Vec<usize>) -> Arc<Audience> {
        parties.sort_unstable();
        parties.dedup();
        let roster = &self.roster;
        let audience = self.by_parties.entry(parties).or_insert_with_key(|parties| {
            let members = parties.iter().flat_map(|&party| &roster.parties[party].members);
            let mut places: Vec<_> = members.copied().collect();
            places.sort_unstable();
            let crawlers: Vec<_> =
                places.iter().map(|&at| roster.crawlers[at].token().to_owned()).collect();
            let best_known =
                crawlers.iter().find(|token| *token == "Googlebot").or(crawlers.first());
            let spokesman = best_known.cloned().unwrap_or_default();
            Arc::new(Audience {
                description: describe(roster, &places),
                crawlers,
                spokesman,
                places,
            })
        });
        Arc::clone(audience)
    }
}

/// Lists the members, or those who are missing where that is shorter.
fn describe(roster: &Roster, places: &[usize]) -> Sentence {
    let members = || places.iter().map(|&place| &roster.crawlers[place]);
    if !members().any(|crawler| crawler.token() == ANY_OTHER) {
        return names(members());
    }
    let is_missing = |(place, crawler): &(usize, &Crawler)| {
        crawler.obeys() != Obeys::No && places.binary_search(place).is_err()
    };
    let missing: Vec<_> =
        roster.crawlers.iter().enumerate().filter(is_missing).map(|it| it.1).collect();
    if missing.is_empty() {
        return say!("every crawler that obeys robots.txt");
    } else if missing.len() >= places.len() {
        return names(members());
    } else if members().any(|crawler| !crawler.profile().reads_star) {
        return say!("every crawler that obeys robots.txt, except {}", names(missing.into_iter()));
    }
    let mut exceptions =
        missing.into_iter().filter(|crawler| crawler.profile().reads_star).peekable();
    match exceptions.peek() {
        None => say!("every crawler that obeys `User-agent: *`"),
        Some(_) => say!("every crawler that obeys `User-agent: *`, except {}", names(exceptions)),
    }
}

pub(super) fn names<'c>(crawlers: impl Iterator<Item = &'c Crawler>) -> Sentence {
    let name = |crawler: &Crawler| match crawler.token() {
        ANY_OTHER => say!("any other crawler"),
        token if crawler.is_known() => say!("{}", token),
        // As code, so that a name from a file cannot become a link in Markdown.
        token => say!("{}", code(token)),
    };
    // Four of one operator's crawlers would say less than one each of four operators.
    let mut operators = HashSet::new();
    let (leading, further): (Vec<_>, Vec<_>) =
        crawlers.partition(|it| !it.is_known() || operators.insert(it.profile().operator));
    let names: Vec<_> = leading.into_iter().chain(further).map(name).collect();
    // "And 1 more" is no shorter than the name.
    list(&names, NAMES_SHOWN + usize::from(names.len() == NAMES_SHOWN + 1))
}
