//! What an author wrote in and on a `<robots-playground>`, as the state that it starts from.

use std::rc::Rc;

use crate::editing::MAX_FIELD_BYTES;
use crate::{Link, LinkError, Role, State, Theme, View};

/// The element's attributes and its `pre`.
#[derive(Default)]
pub struct Authored {
    pub attributes: Vec<(String, String)>,
    pub block: String,
    /// Whether the block was a Markdown fence, whose opening comments stand in for attributes.
    pub is_fenced: bool,
}

impl Authored {
    /// A `state` attribute takes the place of the block. Other attributes override either.
    pub fn state(&self) -> Result<State, LinkError> {
        let sizes = self.attributes.iter().map(|(_, value)| value.len());
        if sizes.chain([self.block.len()]).any(|size| size > MAX_FIELD_BYTES) {
            return Err(LinkError::TooLarge);
        }
        let link = self.attributes.iter().find(|(name, _)| name == "state");
        let mut state = match link.map(|(_, fragment)| Link::parse(fragment)).transpose()? {
            Some(Link::State(state)) => *state,
            Some(Link::Place { lesson, .. }) => with_setting(State::default(), "lesson", &lesson),
            None => self.read_block(),
        };
        for (name, value) in &self.attributes {
            set(&mut state, name, value);
        }
        for (input, default) in [(&mut state.crawler, "Googlebot"), (&mut state.url, "/")] {
            if input.is_empty() {
                *input = default.into();
            }
        }
        Ok(match state.role() {
            Role::File => State { view: View::Check, ..state },
            Role::Exercise | Role::Attempt => state.attempt(),
        })
    }

    fn read_block(&self) -> State {
        let text = tidy(&self.block);
        let mut state = State::default();
        let mut file = text.as_str();
        while let Some(comment) = file.strip_prefix('#').filter(|_| self.is_fenced) {
            let (line, rest) = comment.split_once('\n').unwrap_or((comment, ""));
            let (name, value) = line.split_once(':').unwrap_or((line, ""));
            if !set(&mut state, &name.trim().to_ascii_lowercase(), value.trim()) {
                break;
            }
            file = rest;
        }
        State { robots: file.trim_start_matches('\n').as_bytes().into(), ..state }
    }
}

/// Applies what the author has changed, and keeps the reader's edits to everything else.
pub fn follow_author(current: &mut State, old: &State, new: &State) {
    if old.learn != new.learn {
        return *current = new.clone();
    }
    if old.robots != new.robots {
        current.robots = new.robots.clone();
    }
    let (mut old_texts, mut new_texts) = (old.clone(), new.clone());
    let changes = texts(&mut old_texts).into_iter().zip(texts(&mut new_texts));
    for ((_, text), ((_, old), (_, new))) in texts(current).into_iter().zip(changes) {
        if old != new {
            *text = new.clone();
        }
    }
    current.embed = new.embed;
}

/// The inputs that an attribute holds as they are, by its name.
pub(super) fn texts(state: &mut State) -> [(&'static str, &mut Rc<str>); 7] {
    [
        ("lesson", &mut state.learn.lesson),
        ("crawler", &mut state.crawler),
        ("url", &mut state.url),
        ("dialect", &mut state.dialect),
        ("status", &mut state.status),
        ("html", &mut state.html),
        ("headers", &mut state.headers),
    ]
}

/// The block without the indentation and the outer blank lines that it has as part of a page.
pub(super) fn tidy(block: &str) -> String {
    let is_filled = |line: &&str| !line.trim_ascii().is_empty();
    let indent_of = |line: &str| line.len() - line.trim_ascii_start().len();
    let indent = block.lines().filter(is_filled).map(indent_of).min().unwrap_or_default();
    let mut text = String::with_capacity(block.len());
    for line in block.lines() {
        text.push_str(&line[indent.min(indent_of(line))..]);
        text.push('\n');
    }
    text.trim_matches('\n').to_owned()
}

fn with_setting(mut state: State, name: &str, value: &str) -> State {
    set(&mut state, name, value);
    state
}

/// Says whether `name` is a setting at all.
fn set(state: &mut State, name: &str, value: &str) -> bool {
    match name {
        "readonly" => state.embed.readonly = value != "false",
        "theme" => {
            let is_named = |theme: &Theme| theme.id().eq_ignore_ascii_case(value);
            state.embed.theme = Theme::ALL.into_iter().find(is_named).unwrap_or_default();
        }
        _ => match texts(state).into_iter().find(|(known, _)| *known == name) {
            Some((_, text)) => *text = value.into(),
            None => return false,
        },
    }
    true
}
