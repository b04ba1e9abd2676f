//! One way in which verdicts change, and the words for it.

use std::collections::HashMap;
use std::sync::Arc;

use robots_matcher::{Cause, Decision, Reading, RobotsTxt};
use robots_report::sentence::{code, line, list, number};
use robots_report::{Part, Sentence, describe_reading, say, verdict_words, written_line};

use super::Audience;

/// A path that gets the other verdict, for every crawler that the same two lines decide it for.
#[derive(Clone, Debug)]
pub struct Change {
    pub path: String,
    /// A browser would rewrite the path, and no URL was found that shows the same change.
    pub is_raw: bool,
    /// The new verdict.
    pub allowed: bool,
    pub old: Ground,
    pub new: Ground,
    pub audience: Arc<Audience>,
    /// Those of the audience for whom another reading disputes the old or the new verdict.
    pub assumed_for: Arc<Audience>,
    /// The other readings that the change depends on; none for a change as we read the sources.
    pub readings: Vec<Reading>,
}

/// What decides a path in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    Rule {
        line: u32,
        text: Arc<Part>,
    },
    NoRule,
    /// The rule that would decide is further down than the crawler reads.
    PastSizeLimit,
    FileTooLarge,
    FileNotFetched,
}

impl Change {
    /// "`/cart` becomes **blocked** for Slurp."
    pub fn sentence(&self) -> Sentence {
        let verdict = if self.allowed { say!("**allowed**") } else { say!("**blocked**") };
        let subject =
            say!("{}{}", if self.is_raw { "The raw path " } else { "" }, code(&self.path));
        let audience = &self.audience.description;
        say!("{} becomes {} for {}{}.", subject, verdict, audience, condition(&self.readings))
    }

    /// The old verdict. Its line is no link, since the editor holds the new file.
    pub fn before(&self) -> Sentence {
        self.old.sentence(!self.allowed, |number| Part::Text(format!("line {number}")))
    }

    pub fn after(&self) -> Sentence {
        self.new.sentence(self.allowed, line)
    }

    /// What a reader should know before relying on the change; often nothing.
    pub fn remark(&self) -> Sentence {
        let mut remark = Sentence::default();
        if self.is_raw {
            remark.add(say!(
                "A **raw path**: a browser would rewrite it, so only a crawler that asks for these exact characters is affected."
            ));
        }
        if self.assumed_for == self.audience {
            remark.add(say!(
                "**Probably**: the sources allow a reading that gives another verdict here."
            ));
        } else if !self.assumed_for.crawlers.is_empty() {
            remark.add(say!(
                "Only **probable** for {} of these crawlers, whose sources allow a reading that gives another verdict here.",
                number(self.assumed_for.crawlers.len() as u64)
            ));
        }
        remark
    }
}

impl Ground {
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Rule { line, .. } => Some(*line),
            _ => None,
        }
    }

    fn sentence(&self, allowed: bool, reference: fn(u32) -> Part) -> Sentence {
        let reason = match self {
            Self::Rule { line, text } => say!(" by {}, {}", reference(*line), **text),
            Self::NoRule => say!(": no rule applies"),
            Self::PastSizeLimit => say!(": the rule is past the size limit"),
            Self::FileTooLarge => say!(": the file is over the size limit"),
            Self::FileNotFetched => say!(": the file could not be fetched"),
        };
        say!("{}{}", verdict_words(allowed, false), reason)
    }
}

/// ", if the crawler takes the first match", or nothing.
pub(super) fn condition(readings: &[Reading]) -> Sentence {
    let habits = readings.iter().map(|&reading| Sentence::fill(describe_reading(reading), &[]));
    match readings {
        [] => Sentence::default(),
        _ => say!(", if the crawler {}", list(habits, readings.len())),
    }
}

/// Quotes each line of one file once, however many changes it decides.
pub(super) struct Grounds<'a> {
    robots: RobotsTxt<'a>,
    texts: HashMap<u32, Arc<Part>>,
}

impl<'a> Grounds<'a> {
    pub fn new(robots: &RobotsTxt<'a>) -> Self {
        Self { robots: robots.clone(), texts: HashMap::new() }
    }

    pub fn of(&mut self, decision: Decision, is_rule_cut_off: impl FnOnce() -> bool) -> Ground {
        match decision.cause {
            Cause::Rule { line, .. } => {
                let quote = || Arc::new(written_line(&self.robots, line));
                Ground::Rule {
                    line,
                    text: Arc::clone(self.texts.entry(line).or_insert_with(quote)),
                }
            }
            Cause::FileTooLarge => Ground::FileTooLarge,
            Cause::FileNotFetched => Ground::FileNotFetched,
            _ if is_rule_cut_off() => Ground::PastSizeLimit,
            _ => Ground::NoRule,
        }
    }
}
