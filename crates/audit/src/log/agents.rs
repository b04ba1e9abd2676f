//! Tells crawlers from people by the User-Agent that they claim.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use robots_matcher::{Crawler, Dialect, Key, RobotsTxt};

use super::visitor::Visitor;
use super::{CrawlerVisits, LogLine};

/// Words with which a crawler outside our table names itself.
const CRAWLER_WORDS: [&str; 5] = ["bot", "crawl", "spider", "scrap", "archiver"];

/// Anyone can make up a new User-Agent for every request, so all that is kept about them is capped.
const REMEMBERED_AGENTS: usize = 10_000;
const AGENT_BYTES: usize = 512;
const UNKNOWN_CRAWLERS: usize = 200;
const LISTED_PATH_BYTES: usize = 8 << 20;

pub(super) struct Agents<'r> {
    robots: RobotsTxt<'r>,
    /// In lower case.
    names_in_file: HashSet<Vec<u8>>,
    visitors: Vec<Visitor<'r>>,
    /// The place in `visitors` for each User-Agent, or `None` for one that is no crawler.
    seen: HashMap<Vec<u8>, Option<usize>>,
    room_for_paths: usize,
}

impl<'r> Agents<'r> {
    pub fn new(robots: &RobotsTxt<'r>) -> Self {
        let named = robots.records(&Dialect::GOOGLE).filter(|record| record.key == Key::UserAgent);
        Self {
            robots: robots.clone(),
            names_in_file: named.map(|it| robots.text(it.value).to_ascii_lowercase()).collect(),
            visitors: Vec::new(),
            seen: HashMap::new(),
            room_for_paths: LISTED_PATH_BYTES,
        }
    }

    /// Counts a request for its crawler, or returns false if it is not a crawler's.
    pub fn record(&mut self, line: &LogLine, time: i64, line_number: u64) -> bool {
        let agent = line.user_agent.unwrap_or_default();
        let agent = &agent[..agent.len().min(AGENT_BYTES)];
        let place = self.seen.get(agent).copied().unwrap_or_else(|| self.meet(agent));
        let Some(visitor) = place.map(|place| &mut self.visitors[place]) else { return false };
        visitor.record(line.path().as_deref(), time, line_number, &mut self.room_for_paths);
        true
    }

    /// The busiest first.
    pub fn finish(self) -> Vec<CrawlerVisits> {
        let mut visits: Vec<_> = self.visitors.into_iter().map(Visitor::finish).collect();
        visits.sort_by_key(|visits| Reverse(visits.requests));
        visits
    }

    fn meet(&mut self, agent: &[u8]) -> Option<usize> {
        let place = self.identify(&String::from_utf8_lossy(agent)).and_then(|it| self.place_of(it));
        if self.seen.len() == REMEMBERED_AGENTS {
            self.seen.clear();
        }
        self.seen.insert(agent.to_vec(), place);
        place
    }

    fn identify(&self, agent: &str) -> Option<Crawler> {
        let crawler = Crawler::identify(agent);
        let token = crawler.token().to_ascii_lowercase();
        // Every browser starts with Mozilla, and anyone can send `*`.
        let is_generic = ["mozilla", "*", ""].contains(&token.as_str());
        let is_in_file = !is_generic && self.names_in_file.contains(token.as_bytes());
        if crawler.is_known() || is_in_file || has_crawler_word(&token) {
            return Some(crawler);
        }
        // A product has a version, which sets `PetalBot/1.0` apart from the phone `CUBOT X30`.
        let products = agent.split([' ', ';', '(', ')']).filter(|word| !word.contains("://"));
        let mut names = products.filter_map(|word| Some(word.split_once('/')?.0));
        let named = names.find(|name| has_crawler_word(&name.to_ascii_lowercase()));
        let links_to_owner = agent.contains("://") && !is_generic;
        named.map(Crawler::named).or(links_to_owner.then_some(crawler))
    }

    fn place_of(&mut self, crawler: Crawler) -> Option<usize> {
        let is_same = |it: &Visitor| it.crawler.token().eq_ignore_ascii_case(crawler.token());
        if let Some(place) = self.visitors.iter().position(is_same) {
            return Some(place);
        }
        let unknown = self.visitors.iter().filter(|it| !it.crawler.is_known()).count();
        (crawler.is_known() || unknown < UNKNOWN_CRAWLERS).then(|| {
            self.visitors.push(Visitor::new(&self.robots, crawler));
            self.visitors.len() - 1
        })
    }
}

fn has_crawler_word(lower_case: &str) -> bool {
    CRAWLER_WORDS.iter().any(|word| lower_case.contains(word))
}
