//! One document's texts, with their undo history and their underlines.

mod buffer;
mod field;
mod history;

use std::{ops::Range, rc::Rc};

pub use buffer::{Buffer, Position, Utf16, apply};
pub use field::{Field, MAX_FIELD_BYTES};
use history::{Change, History, Reversal};
pub use history::{Direction, Step};

use crate::{Role, State};

#[derive(Clone, Default)]
pub struct Editing {
    state: Rc<State>,
    fields: [FieldEditing; Field::ALL.len()],
    /// Counts the updates. The fields that one update changed are undone together.
    updates: u32,
}

/// What an update changed, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Changed {
    Nothing,
    Question,
    Text,
}

/// A stretch of an editor's bytes, drawn with a CSS class. It moves with the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Underline {
    pub range: Range<usize>,
    pub class: &'static str,
}

#[derive(Clone, Default)]
struct FieldEditing {
    history: History,
    underlines: Vec<Underline>,
}

impl Editing {
    pub fn new(state: State) -> Self {
        Self { state: Rc::new(state), ..Self::default() }
    }

    pub fn state(&self) -> &Rc<State> {
        &self.state
    }

    /// Refuses, naming the field, a text that is past the limit.
    pub fn update(&mut self, state: State, step: Step) -> Result<Changed, Field> {
        let too_large = |field: &Field| field.get(&state).len() > MAX_FIELD_BYTES;
        if let Some(field) = Field::ALL.into_iter().find(too_large) {
            return Err(field);
        }
        self.updates += 1;
        Ok(self.replace_state(state, Some(step)))
    }

    /// Of these fields, the one in which Undo or Redo would act next.
    pub fn next_to_travel(&self, among: &[Field], direction: Direction) -> Option<Field> {
        let next = |&field: &Field| Some((self.history(field).next(direction)?, field));
        let candidates = among.iter().filter_map(next);
        let chosen = match direction {
            Direction::Undo => candidates.max_by_key(|(update, _)| *update),
            Direction::Redo => candidates.min_by_key(|(update, _)| *update),
        };
        chosen.map(|(_, field)| field)
    }

    /// Takes one step in a field, and in every other that the same click changed.
    pub fn travel(&mut self, field: Field, direction: Direction) -> Changed {
        let Some(update) = self.history(field).next(direction) else { return Changed::Nothing };
        let mut state = State::clone(&self.state);
        for field in Field::ALL {
            let history = &mut self.fields[field as usize].history;
            if history.next(direction) != Some(update) {
                continue;
            }
            match history.travel(direction, &field.get(&state), field.is_absent(&state)) {
                Some(bytes) => field.set(&mut state, bytes.into()),
                None => state.compare.baseline = None,
            }
        }
        self.replace_state(state, None)
    }

    pub fn underlines(&self, field: Field) -> &[Underline] {
        &self.fields[field as usize].underlines
    }

    pub fn underline(&mut self, field: Field, underlines: Vec<Underline>) {
        self.fields[field as usize].underlines = underlines;
    }

    /// For what is no field, and so has no history.
    pub(crate) fn state_mut(&mut self) -> &mut State {
        Rc::make_mut(&mut self.state)
    }

    fn history(&self, field: Field) -> &History {
        &self.fields[field as usize].history
    }

    /// With no `step`, the histories are left alone.
    fn replace_state(&mut self, state: State, step: Option<Step>) -> Changed {
        let mut changed = Changed::Nothing;
        for (field, kept) in Field::ALL.into_iter().zip(&mut self.fields) {
            let (old, new) = (field.get(&self.state), field.get(&state));
            let was_absent = field.is_absent(&self.state);
            if old == new && was_absent == field.is_absent(&state) {
                continue;
            }
            // In a lesson, choosing the status may be the whole answer.
            let is_answer = field == Field::Status && state.role() == Role::Attempt;
            let is_text = is_answer || !field.is_question();
            changed = changed.max(if is_text { Changed::Text } else { Changed::Question });
            let change = Change::between(&old, &new);
            kept.underlines.retain_mut(|underline| {
                change.shift(&underline.range).map(|range| underline.range = range).is_some()
            });
            if let Some(step) = step {
                kept.history.record(Reversal { change, was_absent, update: self.updates }, step);
            }
        }
        if changed == Changed::Nothing && state != *self.state {
            changed = Changed::Question;
        }
        self.state = Rc::new(state);
        changed
    }
}
