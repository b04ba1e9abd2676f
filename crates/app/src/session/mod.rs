//! The reducer: one instance's inputs and the actions that change them. It needs no browser.

mod field;
pub mod history;
#[cfg(test)]
mod tests;

use std::{ops::Range, rc::Rc};

pub use field::{Field, MAX_FIELD_BYTES};
use history::{Change, Direction, History, Step};
use robots_state::{Bytes, State, View};

#[derive(Default)]
pub struct Session {
    pub state: Rc<State>,
    pub notice: Option<Notice>,
    /// Whether the user has changed an input since the state was opened.
    pub edited: bool,
    /// Set after a panic: nothing is derived until an input changes, or it would panic again.
    pub paused: bool,
    /// The user's own work, which a link or an example has taken the place of.
    pub set_aside: Option<Rc<State>>,
    origin: Origin,
    fields: [FieldSession; Field::ALL.len()],
}

pub enum Action {
    /// New inputs, made from the current ones.
    Update(State, Step),
    /// Other inputs altogether.
    Open(State, Origin),
    Show(View, Rc<str>),
    Travel(Field, Direction),
    Underline(Field, Vec<Underline>),
    Notify(Option<Notice>),
}

/// Where a state came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Example,
    Link,
    Draft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Problem(String),
    /// Offers the way back to [`Session::set_aside`].
    Opened(Origin),
}

/// A stretch of an editor's bytes, drawn with a CSS class. It moves with the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Underline {
    pub range: Range<usize>,
    pub class: &'static str,
}

#[derive(Default)]
struct FieldSession {
    history: History,
    underlines: Vec<Underline>,
}

impl Session {
    pub fn new(state: State, origin: Origin) -> Self {
        Self { state: Rc::new(state), origin, ..Self::default() }
    }

    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Update(state, step) => self.update(state, Some(step)),
            Action::Open(state, origin) => self.open(state, origin),
            Action::Show(view, lesson) => {
                let state = Rc::make_mut(&mut self.state);
                state.view = view;
                state.learn.lesson = lesson;
            }
            Action::Travel(field, direction) => self.travel(field, direction),
            Action::Underline(field, underlines) => {
                self.fields[field as usize].underlines = underlines;
            }
            Action::Notify(notice) => self.notice = notice,
        }
    }

    pub fn can_travel(&self, field: Field, direction: Direction) -> bool {
        self.fields[field as usize].history.can(direction)
    }

    pub fn underlines(&self, field: Field) -> &[Underline] {
        &self.fields[field as usize].underlines
    }

    fn update(&mut self, state: State, step: Option<Step>) {
        let too_large = |field: &&Field| field.get(&state).len() > MAX_FIELD_BYTES;
        if let Some(field) = Field::ALL.iter().find(too_large) {
            self.notice = Some(Notice::too_large(*field));
            return;
        }
        for (field, kept) in Field::ALL.iter().zip(&mut self.fields) {
            kept.follow(&field.get(&self.state), &field.get(&state), step);
        }
        self.state = Rc::new(state);
        self.edited = true;
        self.paused = false;
    }

    fn open(&mut self, state: State, origin: Origin) {
        let is_own_work = self.edited || self.origin == Origin::Draft;
        let set_aside = if is_own_work { Some(self.state.clone()) } else { self.set_aside.take() };
        let notice = set_aside.as_ref().map(|_| Notice::Opened(origin));
        *self = Self { set_aside, notice, ..Self::new(state, origin) };
    }

    fn travel(&mut self, field: Field, direction: Direction) {
        let history = &mut self.fields[field as usize].history;
        if let Some(bytes) = history.travel(direction, &field.get(&self.state)) {
            let mut state = State::clone(&self.state);
            field.set(&mut state, bytes.into());
            self.update(state, None);
        }
    }
}

impl Notice {
    pub fn too_large(field: Field) -> Self {
        let label = field.label();
        Self::Problem(format!(
            "That is past the limit of 16 MiB for “{label}”. Your text is as it was."
        ))
    }
}

impl FieldSession {
    fn follow(&mut self, old: &Bytes, new: &Bytes, step: Option<Step>) {
        if old.is(new) {
            return;
        }
        let change = Change::between(old, new);
        if change.inserted == 0 && change.removed.is_empty() {
            return;
        }
        self.underlines.retain_mut(|underline| {
            change.shift(&underline.range).map(|range| underline.range = range).is_some()
        });
        if let Some(step) = step {
            self.history.record(change, step);
        }
    }
}
