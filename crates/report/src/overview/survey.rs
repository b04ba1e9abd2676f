//! Asks many crawlers about one URL without compiling the file once for each.

use std::collections::BTreeSet;

use robots_matcher::{
    Addressee, ChosenGroup, CrawlDelay, Crawler, Decision, Dialect, Key, Obeys, Purpose, RobotsTxt,
};

use super::TRAINING_GROUP;
use crate::Target;

/// How many records may be read for the names that only the file has. Each name costs one pass.
const RECORD_BUDGET: usize = 1_000_000;
const MOST_STRANGERS: usize = 500;

/// What the file tells one crawler.
#[derive(Clone)]
pub(super) struct Entry {
    pub crawler: Crawler,
    pub decision: Decision,
    pub is_assumed: bool,
    pub groups: Vec<ChosenGroup>,
    pub delay: Option<CrawlDelay>,
}

pub(super) struct Survey<'s> {
    robots: &'s RobotsTxt<'s>,
    target: &'s Target<'s>,
    /// Each User-agent value once, as first written.
    agents: Vec<&'s [u8]>,
    /// The same in lower case, one on each line.
    agent_text: Vec<u8>,
    record_count: usize,
    /// Of crawlers whose own name is nowhere in the file.
    unnamed: Vec<Entry>,
}

impl Entry {
    pub fn new(robots: &RobotsTxt, target: &Target, crawler: Crawler) -> Self {
        let readings = robots.readings(&crawler);
        let judgement = readings.check(target.path());
        Self {
            decision: judgement.decision,
            is_assumed: judgement.is_assumed(),
            groups: readings.main.groups().to_vec(),
            delay: readings.main.crawl_delay(),
            crawler,
        }
    }

    pub fn purpose(&self) -> Purpose {
        self.crawler.profile().purpose
    }

    pub fn may_fetch_anyway(&self) -> bool {
        !self.decision.is_allowed() && self.crawler.obeys() == Obeys::Maybe
    }
}

impl<'s> Survey<'s> {
    pub fn new(robots: &'s RobotsTxt<'s>, target: &'s Target<'s>) -> Self {
        let (agents, agent_text, unnamed) = (Vec::new(), Vec::new(), Vec::new());
        let mut survey = Self { robots, target, agents, agent_text, record_count: 0, unnamed };
        let mut seen = BTreeSet::new();
        // Between them, a strict and a lenient dialect read every line.
        for record in robots.records(&Dialect::RFC_9309).chain(robots.records(&Dialect::GOOGLE)) {
            survey.record_count += 1;
            let value = robots.text(record.value);
            if record.key == Key::UserAgent && seen.insert(value.to_ascii_lowercase()) {
                survey.agents.push(value);
                survey.agent_text.extend(value.iter().map(u8::to_ascii_lowercase).chain([b'\n']));
            }
        }
        survey
    }

    pub fn entry(&mut self, crawler: Crawler) -> Entry {
        if !crawler.is_known() || self.mentions(crawler.token()) {
            return Entry::new(self.robots, self.target, crawler);
        }
        if let Some(twin) = self.unnamed.iter().find(|it| self.reads_alike(&it.crawler, &crawler)) {
            return Entry { crawler, ..twin.clone() };
        }
        let entry = Entry::new(self.robots, self.target, crawler);
        self.unnamed.push(entry.clone());
        entry
    }

    /// A crawler for each name in the file that addresses no known one, as many as can be
    /// afforded, and how many more there are.
    pub fn strangers(&self, is_wanted: &dyn Fn(&Crawler) -> bool) -> (Vec<Crawler>, usize) {
        let names = |crawler: Crawler| crawler.chain().map(move |name| (crawler.clone(), name));
        let mentioned: Vec<(Crawler, Addressee)> = Crawler::known()
            .flat_map(names)
            .filter(|(it, name)| self.mentions(name.name(it)))
            .collect();
        let is_stranger = |value: &&&[u8]| {
            !value.is_empty()
                && !value.eq_ignore_ascii_case(TRAINING_GROUP.as_bytes())
                && !mentioned.iter().any(|(it, name)| name.is_named_by(value, it, it.dialect()))
        };
        let strangers =
            self.agents.iter().filter(is_stranger).filter_map(|it| str::from_utf8(it).ok());
        let mut strangers = strangers.map(Crawler::named).filter(is_wanted);
        let most = (RECORD_BUDGET / self.record_count.max(1)).clamp(1, MOST_STRANGERS);
        (strangers.by_ref().take(most).collect(), strangers.count())
    }

    fn mentions(&self, name: &str) -> bool {
        memchr::memmem::find(&self.agent_text, name.to_ascii_lowercase().as_bytes()).is_some()
    }

    /// Whether two crawlers that the file does not name are bound to get the same entry.
    fn reads_alike(&self, first: &Crawler, second: &Crawler) -> bool {
        let habits = |crawler: &Crawler| {
            let profile = crawler.profile();
            let chain = (profile.fallback, profile.reads_star);
            let limits = (crawler.size_limit(), crawler.outcome(self.robots.status()));
            (
                *crawler.dialect(),
                crawler.readings(),
                crawler.obeys(),
                profile.delay.value,
                chain,
                limits,
            )
        };
        habits(first) == habits(second)
    }
}
