//! What a tab is told, and what it asks of the browser in return.

use std::rc::Rc;

use crate::editing::{Direction, Step, Underline};
use crate::{Bytes, Field, Id, LinkError, Record, State, View};

pub enum Action {
    /// New inputs, made from the current ones.
    Update(State, Step),
    /// Gives an attempt its lesson's files and title, which is no edit of the user's.
    Prepare(State, Rc<str>),
    Travel(Field, Direction),
    Underline(Field, Vec<Underline>),
    OpenFile {
        field: Field,
        bytes: Bytes,
        name: Rc<str>,
    },
    Go(Destination),
    /// The browser has moved to an address, and to an entry of its history if we had been there.
    Arrive {
        entry: Option<Entry>,
        fragment: String,
    },
    Rename(Id, Rc<str>),
    Delete(Id),
    DeleteAll,
    Restore(Vec<Id>),
    Notify(Option<Notice>),
    DismissRefusal,
    Save,
    /// Saves, and looks at what other tabs have stored.
    Refresh,
    /// The replies to effects. `None` and `Err` mean that storage failed.
    Listed(Option<Vec<Record>>),
    Read(Id, Option<Read>),
    Written(Id, u32, Result<(), Refusal>),
    Deleted(Id, Result<Option<Vec<u8>>, Refusal>),
}

#[derive(Clone, Debug)]
pub enum Destination {
    /// A view of the tab's file. For Learn, that is the list of lessons.
    View(View),
    /// The exercise that the tab last showed, or else the list of lessons.
    Exercise,
    Document(Id),
    /// The user's attempt at this lesson or exercise, or else a fresh one.
    Attempt(Rc<State>),
    /// The exercise behind the attempt on screen, to write.
    Authoring,
    /// A state from outside: an example, a link or a saved file.
    New(Rc<State>, Origin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Example,
    Link,
    File,
}

/// Effects are carried out in order, and so are their replies.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send [`Action::Save`] once typing pauses.
    SaveSoon,
    /// Push an entry on the browser's history, or replace the current one. With no fragment, the
    /// address stays.
    Visit {
        entry: Entry,
        fragment: Option<String>,
        is_new: bool,
    },
    List,
    /// Take the document's lock if it is free, then read it.
    Read(Id),
    /// Take the lock of a new document.
    Claim(Id),
    Write {
        record: Record,
        contents: Vec<u8>,
        revision: u32,
    },
    /// Change the name in its record, whichever tab has its lock.
    Rename(Id, Rc<str>),
    /// Delete it, and reply with what it held.
    Delete(Id),
    /// Delete it, unless a tab holds its lock or it has become the user's own.
    Expire(Id),
}

#[derive(Clone, Debug)]
pub struct Read {
    pub has_lock: bool,
    pub found: Option<(Record, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Another document has taken the place of the user's own; see [`super::Tab::way_back`].
    Opened(Origin),
    Deleted(Vec<Id>),
    NotDeleted,
    /// An edit has made a copy of a document that another tab has into one of its own.
    Copied,
    /// The document that was asked for has been deleted, or has expired.
    Gone,
    Unreadable,
    BadLink(LinkError),
    /// A `.robots-playground` file.
    BadFile(LinkError),
    TooLarge(Field),
    Problem(String),
}

/// What the browser's history keeps of one step: no text, only which documents were in the tab.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub shown: Id,
    pub view: View,
    pub file: Id,
    pub exercise: Id,
}

impl Entry {
    /// Also reads a bare id, which is what a tab of format 1 remembers.
    pub fn parse(text: &str) -> Self {
        let mut words = text.split(' ');
        let shown = Id::from(words.next().unwrap_or_default());
        let view = words.next().and_then(View::from_id).unwrap_or_default();
        let mut next_id = || words.next().map_or(shown.clone(), Id::from);
        Self { file: next_id(), exercise: next_id(), view, shown }
    }

    pub fn to_text(&self) -> String {
        [&*self.shown, self.view.id(), &self.file, &self.exercise].join(" ")
    }
}
