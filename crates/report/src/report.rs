//! A result in words, laid out for a page or a terminal to show as it stands.

use robots_matcher::Obeys;
use serde::{Deserialize, Serialize};

use crate::{Answer, Sentence, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub answer: Answer,
    pub headline: Headline,
    /// Ways in which the file is not what its author thinks. They belong beside the verdict.
    pub warnings: Vec<Sentence>,
    /// The chosen group, the deciding rule and the crawl delay, a few words each.
    pub group: Sentence,
    pub rule: Sentence,
    pub delay: Sentence,
    /// Fetch, then index, follow and archive where the crawler has them.
    pub outcomes: Vec<Outcome>,
    pub steps: Vec<Step>,
}

/// The verdict: "✕ Blocked, probably: allowed if Slurp takes the longest match".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub tone: Tone,
    pub symbol: &'static str,
    /// `Allowed` or `Blocked`.
    pub word: &'static str,
    /// What follows the word directly, from its comma on. Usually empty.
    pub qualifier: Sentence,
    pub summary: Sentence,
}

/// The colour of an answer. A symbol and a word always go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Yes,
    No,
    /// Partly, or open to doubt: amber.
    Open,
    Neutral,
}

/// One of the things that the crawler does or does not do with the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub label: &'static str,
    pub tone: Tone,
    pub value: &'static str,
}

/// One point of the explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub sentence: Sentence,
    /// A list that goes under the sentence.
    pub details: Vec<Sentence>,
    /// The deciding pattern against the path; empty in most steps.
    pub alignment: Vec<Column>,
}

/// A part of a pattern above the part of the path that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub kind: ColumnKind,
    pub pattern: String,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Literal,
    /// A `*`, or the final `$`.
    Operator,
    /// The end of the path, which the pattern does not need.
    Rest,
}

impl Report {
    /// Every sentence in order, as plain text.
    pub fn explanation(&self) -> Vec<String> {
        let steps =
            self.steps.iter().flat_map(|step| std::iter::once(&step.sentence).chain(&step.details));
        let mut opening = self.headline.sentence();
        opening.add(self.headline.summary.clone());
        [&opening].into_iter().chain(&self.warnings).chain(steps).map(Sentence::to_string).collect()
    }

    /// The result with its `explanation` filled in.
    pub fn into_explained_answer(self) -> Answer {
        Answer { explanation: Some(self.explanation()), ..self.answer }
    }
}

impl Headline {
    fn sentence(&self) -> Sentence {
        say!("{}{}.", self.word, self.qualifier)
    }
}

impl Tone {
    pub fn of(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Yes => "✓",
            Self::No => "✕",
            Self::Open => "◐",
            Self::Neutral => "–",
        }
    }
}

impl From<Sentence> for Step {
    fn from(sentence: Sentence) -> Self {
        Self { sentence, ..Self::default() }
    }
}

/// `Allowed` or `Blocked`, and `Allowed, probably` where another reading disagrees.
pub fn verdict_words(allowed: bool, assumed: bool) -> &'static str {
    match (allowed, assumed) {
        (true, false) => "Allowed",
        (true, true) => "Allowed, probably",
        (false, false) => "Blocked",
        (false, true) => "Blocked, probably",
    }
}

/// What to put beside the verdict of a crawler that does not simply obey.
pub fn caveat(obeys: Obeys, allowed: bool) -> Option<&'static str> {
    match obeys {
        Obeys::No => Some("ignores robots.txt"),
        Obeys::Maybe if !allowed => Some("may fetch anyway"),
        Obeys::ControlToken => Some("use of content"),
        Obeys::Yes | Obeys::Maybe => None,
    }
}
