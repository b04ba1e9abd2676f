//! The `key=value` lists of Content-Signal and Content-Usage.

use crate::sentence::{code, strong};
use crate::{Sentence, say};

/// A key, and the use that it stands for.
type Vocabulary = [(&'static str, &'static str); 3];

const SIGNAL: Vocabulary =
    [("search", "Search"), ("ai-input", "AI answers"), ("ai-train", "AI training")];
const USAGE: Vocabulary = [("search", "Search"), ("ai-use", "AI use"), ("train-ai", "AI training")];

pub(super) struct Preferences {
    vocabulary: &'static Vocabulary,
    /// By key: `None` if it is not mentioned, `Some(None)` if its value cannot be read.
    answers: [Option<Option<bool>>; 3],
    /// What Content-Signal's `use` allows.
    reuse: Option<&'static str>,
}

impl Preferences {
    /// `search=yes, ai-train=no`.
    pub fn of_content_signal(list: &str) -> Self {
        let mut read = Self { vocabulary: &SIGNAL, answers: [None; 3], reuse: None };
        let list = list.to_ascii_lowercase();
        for (key, value) in list.split(',').filter_map(|item| item.split_once('=')) {
            match (key.trim(), value.trim()) {
                ("use", "immediate") => read.reuse = Some("keep nothing"),
                ("use", "reference") => read.reuse = Some("excerpt and link"),
                ("use", "full") => read.reuse = Some("summarise and reproduce"),
                (key, value) => read.set(key, value, ["yes", "no"]),
            }
        }
        read
    }

    /// `search=y, train-ai=n`: an HTTP dictionary, in which one bad key spoils the whole.
    pub fn of_content_usage(list: &str) -> Self {
        let empty = || Self { vocabulary: &USAGE, answers: [None; 3], reuse: None };
        let mut read = empty();
        for item in list.split(',') {
            let item = item.trim().split(';').next().unwrap_or_default();
            let (key, value) = item.split_once('=').unwrap_or((item, ""));
            let in_key = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '*');
            if key.is_empty() || !key.chars().all(in_key) || value.contains(' ') {
                return empty();
            }
            read.set(key, value, ["y", "n"]);
        }
        read
    }

    /// A bit for each key that is answered no.
    pub fn refused(&self) -> u8 {
        (0..3).filter(|key| self.answers[*key] == Some(Some(false))).map(|key| 1 << key).sum()
    }

    pub fn sentence(&self, refused_elsewhere: u8) -> Sentence {
        let mut sentence = Sentence::default();
        for (position, (_, usage)) in self.vocabulary.iter().enumerate() {
            let answer = match self.answers[position] {
                None => continue,
                Some(None) => say!("unknown, as the value cannot be read"),
                Some(Some(true)) if refused_elsewhere >> position & 1 == 1 => {
                    say!("yes, but another statement's **no** wins")
                }
                Some(Some(allowed)) => say!("{}", strong(if allowed { "yes" } else { "no" })),
            };
            sentence.add(say!("{}: {}.", usage, answer));
        }
        sentence.add(self.reuse.map(|reuse| say!("Reuse: {}.", reuse)).unwrap_or_default());
        if sentence.is_empty() {
            let example = if *self.vocabulary == SIGNAL { "ai-train=no" } else { "train-ai=n" };
            return say!("Nothing that can be read. Write it like {}.", code(example));
        }
        sentence
    }

    fn set(&mut self, key: &str, value: &str, [yes, no]: [&str; 2]) {
        if let Some(position) = self.vocabulary.iter().position(|(known, _)| *known == key) {
            self.answers[position] = Some((value == yes || value == no).then_some(value == yes));
        }
    }
}
