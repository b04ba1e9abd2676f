//! One piece of work, and what the list of drafts knows of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::editing::Editing;
use crate::{Refusal, Role, State, title};

pub type Id = Rc<str>;

/// Stored apart from the contents, so that listing reads no file. Times are milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub id: Id,
    /// False for an example, a link or a lesson whose text the user has not changed.
    #[serde(rename = "edited")]
    pub is_own: bool,
    pub role: Role,
    /// The name that the user gave it, if any.
    pub name: Rc<str>,
    /// The name of the file that was opened, or the lesson's title.
    pub label: Rc<str>,
    /// What it is called unless the user has named it.
    pub title: Rc<str>,
    /// A few words that tell it from others of the same name.
    pub detail: Rc<str>,
    /// Of an attempt: which task it is at.
    pub task: Rc<str>,
    /// Of a teacher's trial of their own exercise: that exercise.
    pub source: Id,
    pub created_at: i64,
    pub saved_at: i64,
}

/// A document in a tab's memory. Only that tab writes to it.
pub(crate) struct Document {
    pub record: Record,
    pub editing: Editing,
    /// The document that it stands in for, because another tab has that one.
    pub copy_of: Option<Id>,
    pub is_copy_of_own: bool,
    /// Counts its changes.
    pub revision: u32,
    /// The revision that was last sent to storage, and the last that storage accepted.
    pub sent: u32,
    pub stored: u32,
    pub refusal: Option<Refusal>,
}

impl Record {
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_slice(json.as_bytes()).ok()
    }

    pub fn to_json(&self) -> String {
        String::from_utf8(serde_json::to_vec(self).unwrap_or_default()).unwrap_or_default()
    }

    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { &self.title } else { &self.name }
    }

    pub(crate) fn recency(&self) -> (i64, i64) {
        (self.saved_at, self.created_at)
    }

    /// Brings up to date all that follows from the contents.
    pub(crate) fn describe(&mut self, state: &State) {
        self.role = state.role();
        self.title = title::title(state, &self.label).into();
        self.detail = title::detail(state).into();
        if self.role == Role::Attempt {
            self.task = state.task_key().into();
        }
    }
}

/// By insertion, which keeps a whole sort out of the first download.
pub(crate) fn newest_first(records: impl Iterator<Item = Record>) -> Vec<Record> {
    let mut sorted: Vec<Record> = Vec::new();
    for record in records {
        sorted.insert(sorted.partition_point(|it| it.recency() >= record.recency()), record);
    }
    sorted
}

impl Document {
    /// One that storage does not have yet.
    pub fn new(mut record: Record, editing: Editing) -> Self {
        record.describe(editing.state());
        Self {
            record,
            editing,
            copy_of: None,
            is_copy_of_own: false,
            revision: 1,
            sent: 0,
            stored: 0,
            refusal: None,
        }
    }

    /// One as storage has it.
    pub fn read(record: Record, state: State) -> Self {
        Self { sent: 1, stored: 1, ..Self::new(record, Editing::new(state)) }
    }

    pub fn state(&self) -> &Rc<State> {
        self.editing.state()
    }

    pub fn is_stored(&self) -> bool {
        self.stored == self.revision
    }

    /// Has it written again, though it has not changed.
    pub fn mark_missing(&mut self) {
        self.stored = 0;
    }

    pub fn answers_to(&self, id: &Id) -> bool {
        self.record.id == *id || self.copy_of.as_ref() == Some(id)
    }
}
