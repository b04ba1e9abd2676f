//! The fields. Each is named and optional, so a field can be added without a new version.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Bytes;

/// Everything that a user has typed or chosen. Cloning shares the large texts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    #[serde(skip_serializing_if = "is_default")]
    pub view: View,
    #[serde(skip_serializing_if = "is_default")]
    pub robots: Bytes,
    /// A token, or a whole User-Agent header, as typed.
    #[serde(skip_serializing_if = "is_default")]
    pub crawler: Rc<str>,
    /// The id of a dialect that replaces the crawler's own; empty for none.
    #[serde(skip_serializing_if = "is_default")]
    pub dialect: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub url: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub html: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub headers: Rc<str>,
    /// How robots.txt was served, as `robots check --status` takes it; empty for 200.
    #[serde(skip_serializing_if = "is_default")]
    pub status: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub compare: Compare,
    #[serde(skip_serializing_if = "is_default")]
    pub list: List,
    #[serde(skip_serializing_if = "is_default")]
    pub learn: Learn,
    #[serde(skip_serializing_if = "is_default")]
    pub embed: Embed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    Check,
    Crawlers,
    List,
    Compare,
    Learn,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Compare {
    /// The old file. An empty baseline is a file that allows everything, which differs from none.
    #[serde(skip_serializing_if = "is_default")]
    pub baseline: Option<Bytes>,
    /// Lines such as `allow Googlebot /news`.
    #[serde(skip_serializing_if = "is_default")]
    pub expectations: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct List {
    /// The pasted URLs.
    #[serde(skip_serializing_if = "is_default")]
    pub urls: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub crawlers: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learn {
    /// The open lesson's slug; empty for none.
    #[serde(skip_serializing_if = "is_default")]
    pub lesson: Rc<str>,
    #[serde(skip_serializing_if = "is_default")]
    pub exercise: Option<Exercise>,
    /// Present in a learner's attempt, whose own files are then the state's.
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<Start>,
}

/// The files that an attempt started from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub robots: Bytes,
    pub html: Rc<str>,
}

/// A teacher's own exercise. Its starting file is the state's `robots`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exercise {
    pub title: Rc<str>,
    pub task: Rc<str>,
    /// Lines such as `block Slurp /cgi-bin/run`.
    pub goals: Rc<str>,
    pub hint: Rc<str>,
    /// A robots.txt that meets the goals.
    pub solution: Rc<str>,
    /// The meta tags that meet them, where the goals are about the page.
    #[serde(skip_serializing_if = "is_default")]
    pub solution_html: Rc<str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    #[serde(skip_serializing_if = "is_default")]
    pub theme: Theme,
    #[serde(skip_serializing_if = "is_default")]
    pub readonly: bool,
    /// The reader of a widget has changed its text, so the full playground keeps it as their own.
    #[serde(skip_serializing_if = "is_default")]
    pub edited: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// As the surrounding page.
    #[default]
    Auto,
    Light,
    Dark,
}

impl View {
    pub const ALL: [Self; 5] =
        [Self::Check, Self::Crawlers, Self::List, Self::Compare, Self::Learn];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| view.id() == id)
    }

    /// The name in `#view=…`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Crawlers => "crawlers",
            Self::List => "list",
            Self::Compare => "compare",
            Self::Learn => "learn",
        }
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Light, Self::Dark];

    /// The name in `theme="…"`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
