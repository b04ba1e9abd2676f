//! The reducer: the documents that one browser tab or one widget has open, and which it shows.
//!
//! Three rules keep work from being lost. A tab writes only to documents whose lock it holds, and
//! works on a copy of any other. What it has opened stays in its memory, whatever storage does. And
//! only [`Action::Delete`] and [`Action::DeleteAll`] remove a document that is the user's own.

mod action;
mod library;
mod rescue;
mod search;
mod storage;
mod travel;

use std::rc::Rc;

pub use action::{Action, Destination, Effect, Entry, Notice, Origin, Read, Refusal};
pub use library::Listed;
pub use rescue::Rescue;
use travel::{Journey, Move};

use crate::document::Document;
use crate::editing::{Changed, Editing, MAX_FIELD_BYTES, Step};
use crate::{Bytes, Field, Id, Omission, Record, Role, State};

#[derive(Default)]
pub struct Tab {
    pub notice: Option<Notice>,
    /// Set after a panic: nothing is derived until an input changes, or it would panic again.
    pub is_paused: bool,
    documents: Vec<Document>,
    /// Its `shown` is empty until the first document has been found.
    here: Entry,
    /// The user's own document that was last on screen.
    last_own: Id,
    /// What is shown when the user has no file.
    welcome: Editing,
    journey: Option<Journey>,
    /// Whether the address is still the one that the browser came with, which may be a whole link.
    keeps_address: bool,
    /// What storage holds, as of the last listing.
    records: Option<Vec<Record>>,
    /// Deleted documents, until the tab closes.
    trash: Vec<Document>,
    /// A document that was deleted from the screen, and the one that took its place.
    replaced: (Id, Id),
    /// What was last left out of a stored document.
    omissions: (Id, Vec<Omission>),
    is_refusal_dismissed: bool,
    effects: Vec<Effect>,
    /// Starts every id that this tab makes, so no other tab may have it.
    seed: String,
    made: u32,
    now: i64,
}

impl Tab {
    /// A tab of the site. It shows nothing until it is sent [`Action::Arrive`]. `remembered` is
    /// where the tab was before it loaded this page.
    pub fn new(seed: &str, welcome: State, remembered: Option<Entry>) -> Self {
        Self {
            seed: seed.to_owned(),
            welcome: Editing::new(welcome),
            here: Entry { shown: Id::default(), ..remembered.unwrap_or_default() },
            effects: vec![Effect::List],
            ..Self::default()
        }
    }

    /// One document and no storage, for a widget.
    pub fn alone(state: State) -> Self {
        let mut tab = Self::default();
        tab.here.shown = tab.create(Record::default(), Editing::new(state));
        tab
    }

    /// `now` is in milliseconds since 1970.
    pub fn reduce(&mut self, action: Action, now: i64) -> Vec<Effect> {
        self.now = now;
        match action {
            Action::Update(state, step) => self.update(state, step),
            Action::Prepare(state, label) => self.prepare(state, label),
            Action::Travel(field, direction) => {
                let changed = self.shown_mut().map(|it| it.editing.travel(field, direction));
                self.note(changed.unwrap_or(Changed::Nothing));
            }
            Action::Underline(field, underlines) => {
                if let Some(document) = self.shown_mut() {
                    document.editing.underline(field, underlines);
                }
            }
            Action::OpenFile { field, bytes, name } => self.open_file(field, bytes, name),
            Action::Go(destination) => self.set_out(destination, Move::Push),
            Action::Arrive { entry, fragment } => self.follow_browser(entry, &fragment),
            Action::Rename(id, name) => self.rename(&id, &name),
            Action::Delete(id) => self.delete(vec![id]),
            Action::DeleteAll => self.delete_all(),
            Action::Restore(ids) => self.restore(&ids),
            Action::Notify(notice) => self.notice = notice,
            Action::DismissRefusal => self.is_refusal_dismissed = true,
            Action::Save => self.save(),
            Action::Refresh => {
                self.save();
                self.effects.push(Effect::List);
            }
            Action::Listed(records) => self.take_listing(records),
            Action::Read(id, read) => self.take_reading(id, read),
            Action::Written(id, revision, result) => self.take_receipt(&id, revision, result),
            Action::Deleted(id, result) => self.take_deletion(&id, result),
        }
        std::mem::take(&mut self.effects)
    }

    /// The document on screen, or `None` while the first is being read.
    pub fn record(&self) -> Option<&Record> {
        self.shown().map(|document| &document.record)
    }

    pub fn editing(&self) -> &Editing {
        self.shown().map_or(&self.welcome, |document| &document.editing)
    }

    pub fn state(&self) -> &Rc<State> {
        self.editing().state()
    }

    /// Whether the user has changed the text on screen.
    pub fn is_own(&self) -> bool {
        self.record().is_some_and(|record| record.is_own)
    }

    fn shown(&self) -> Option<&Document> {
        self.documents.iter().find(|document| document.record.id == self.here.shown)
    }

    fn shown_mut(&mut self) -> Option<&mut Document> {
        self.document_mut(&self.here.shown.clone())
    }

    fn document_mut(&mut self, id: &Id) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| document.record.id == *id)
    }

    fn new_id(&mut self) -> Id {
        self.made += 1;
        let id = Id::from(format!("{}-{}", self.seed, self.made));
        self.effects.push(Effect::Claim(id.clone()));
        id
    }

    fn create(&mut self, record: Record, editing: Editing) -> Id {
        let id = self.new_id();
        let record = Record { id: id.clone(), created_at: self.now, saved_at: self.now, ..record };
        self.documents.push(Document::new(record, editing));
        id
    }

    fn update(&mut self, state: State, step: Step) {
        match self.shown_mut().map(|document| document.editing.update(state, step)) {
            Some(Ok(changed)) => self.note(changed),
            Some(Err(field)) => self.notice = Some(Notice::TooLarge(field)),
            None => {}
        }
    }

    fn note(&mut self, changed: Changed) {
        let Some(document) = self.shown_mut().filter(|_| changed != Changed::Nothing) else {
            return;
        };
        document.revision += 1;
        let becomes_own = changed == Changed::Text && !document.record.is_own;
        document.record.is_own |= becomes_own;
        if becomes_own && document.is_copy_of_own {
            self.notice = Some(Notice::Copied);
        }
        self.is_paused = false;
        self.effects.push(Effect::SaveSoon);
        // While the browser is on its way to another entry, the current one is not ours to rewrite.
        if self.keeps_address && self.journey.is_none() {
            self.visit(Move::Replace);
        }
    }

    fn prepare(&mut self, state: State, label: Rc<str>) {
        if let Some(document) = self.shown_mut() {
            document.editing = Editing::new(state);
            document.record.label = label;
            document.revision += 1;
            self.save();
        }
    }

    /// Over the user's own text it starts a new document, with the same inputs around it.
    fn open_file(&mut self, field: Field, bytes: Bytes, name: Rc<str>) {
        let Some(document) = self.shown() else { return };
        let mut state = State::clone(document.state());
        let old = field.get(&state);
        if bytes.len() > MAX_FIELD_BYTES {
            self.notice = Some(Notice::TooLarge(field));
            return;
        }
        let is_over_own_text = document.record.is_own && !old.is_empty() && old != bytes;
        if is_over_own_text {
            let record = Record { name: Rc::default(), ..document.record.clone() };
            let id = self.create(record, document.editing.clone());
            self.show(id, state.view, Move::Push);
            self.notice = Some(Notice::Opened(Origin::File));
        }
        let names_it = (field == Field::Robots || is_over_own_text) && state.role() == Role::File;
        if let Some(document) = self.shown_mut().filter(|_| names_it) {
            document.record.label = name;
        }
        field.set(&mut state, bytes);
        self.update(state, Step::Alone);
        self.save();
    }
}
