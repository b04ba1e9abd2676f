//! The user's own documents as a list: naming them, deleting them and bringing them back.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use robots_report::sentence::quote;

use super::{Effect, Move, Notice, Refusal, Tab};
use crate::document::{Document, newest_first};
use crate::editing::Editing;
use crate::{Id, Record, Role, State};

/// One row of the list of drafts.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub record: Record,
    /// Its name, with a number if an older document has that name too.
    pub name: String,
    pub is_shown: bool,
    pub is_deleted: bool,
}

impl Tab {
    /// Newest first. Those deleted in this tab keep their place, so that they can be restored.
    pub fn library(&self) -> Vec<Listed> {
        let mut records = self.own_records();
        records.extend(self.trash.iter().map(|document| document.record.clone()));
        records.sort_by_key(|record| record.created_at);
        let mut namesakes: BTreeMap<(String, u8), usize> = BTreeMap::new();
        let mut library = Vec::new();
        for record in records {
            let name = record.shown_name().to_owned();
            let number = namesakes.entry((name.clone(), record.role as u8)).or_default();
            *number += 1;
            library.push(Listed {
                name: if *number == 1 { name } else { format!("{name} ({number})") },
                is_shown: self.is_shown(&record.id),
                is_deleted: self.is_trashed(&record.id),
                record,
            });
        }
        library.sort_by_key(|listed| Reverse(listed.record.recency()));
        library
    }

    /// The user's own document that an example, a link or a file has taken the place of.
    pub fn way_back(&self) -> Option<Record> {
        let others =
            Vec::from_iter(self.own_records().into_iter().filter(|it| !self.is_shown(&it.id)));
        let last_shown = others.iter().find(|record| record.id == self.last_own);
        last_shown.or(others.iter().find(|record| record.role == Role::File)).cloned()
    }

    /// Those in memory and those in storage, newest first.
    pub(super) fn own_records(&self) -> Vec<Record> {
        let open = self.documents.iter().map(|document| &document.record);
        let is_elsewhere = |record: &&Record| {
            !self.is_trashed(&record.id) && !open.clone().any(|open| open.id == record.id)
        };
        let stored = self.records.iter().flatten().filter(is_elsewhere);
        newest_first(open.clone().chain(stored).filter(|it| it.is_own).cloned())
    }

    pub(super) fn is_trashed(&self, id: &Id) -> bool {
        self.trash.iter().any(|document| document.record.id == *id)
    }

    /// An empty name gives it back the one that follows from its contents.
    pub(super) fn rename(&mut self, id: &Id, name: &str) {
        let name = Rc::<str>::from(quote(name.trim().as_bytes()));
        let open = self.documents.iter_mut().map(|document| &mut document.record);
        for record in open.chain(self.records.iter_mut().flatten()).filter(|it| it.id == *id) {
            record.name = name.clone();
        }
        self.effects.push(Effect::Rename(id.clone(), name));
    }

    pub(super) fn delete_all(&mut self) {
        self.delete(self.own_records().into_iter().map(|record| record.id).collect());
        self.expire(0);
    }

    pub(super) fn delete(&mut self, ids: Vec<Id>) {
        self.effects.extend(ids.iter().cloned().map(Effect::Delete));
        self.move_to_trash(ids);
    }

    pub(super) fn move_to_trash(&mut self, ids: Vec<Id>) {
        if ids.is_empty() {
            return;
        }
        let was_shown = ids.iter().find(|id| self.is_shown(id)).cloned();
        let state = self.state().clone();
        for id in &ids {
            let is_unedited_copy = |it: &Document| it.answers_to(id) && !it.record.is_own;
            self.documents.retain(|it| it.record.id == *id || !is_unedited_copy(it));
            let open = self.documents.iter().position(|document| document.record.id == *id);
            self.trash.extend(open.map(|place| self.documents.remove(place)));
        }
        self.notice = Some(Notice::Deleted(ids));
        if let Some(deleted) = was_shown {
            // Whatever else is listed may be on its way out too, so none of it takes the place.
            let fresh = match state.role() {
                Role::Attempt => Editing::new(state.attempt()),
                Role::File | Role::Exercise => self.welcome.clone(),
            };
            let id = self.create(Record::default(), fresh);
            self.replaced = (deleted, id.clone());
            self.show(id, state.view, Move::Replace);
        }
    }

    pub(super) fn take_deletion(&mut self, id: &Id, result: Result<Option<Vec<u8>>, Refusal>) {
        let Some(records) = &mut self.records else { return };
        let listed = records.iter().position(|record| record.id == *id);
        let Ok(contents) = result else {
            // With nothing stored, there was nothing to fail at.
            if listed.is_some() {
                self.restore(std::slice::from_ref(id));
                self.notice = Some(Notice::NotDeleted);
            }
            return;
        };
        let record = listed.map(|place| records.remove(place));
        let state = contents.and_then(|contents| State::from_saved(&contents).ok());
        if let Some(reopened) = self.document_mut(id) {
            // It was being opened as it was deleted, and what is open is kept.
            reopened.mark_missing();
            self.save();
        } else if let Some((record, state)) = record.zip(state).filter(|_| !self.is_trashed(id)) {
            let copy_of = Some(id.clone());
            self.trash.push(Document { copy_of, ..Document::read(record, state) });
        }
    }

    pub(super) fn restore(&mut self, ids: &[Id]) {
        self.notice.take_if(|notice| matches!(notice, Notice::Deleted(_)));
        for id in ids {
            let Some(place) = self.trash.iter().position(|it| it.record.id == *id) else {
                continue;
            };
            let mut document = self.trash.remove(place);
            // This tab never had the lock of one that it only deleted, so that needs a new id.
            if document.copy_of.as_ref() == Some(id) {
                document.record.id = self.new_id();
            }
            document.mark_missing();
            let restored = document.record.id.clone();
            self.documents.push(document);
            if self.replaced == (id.clone(), self.here.shown.clone()) && !self.is_own() {
                self.show(restored, self.here.view, Move::Replace);
            }
        }
        self.save();
    }

    /// Whether the screen has this document, or a copy of it that is still the same.
    fn is_shown(&self, id: &Id) -> bool {
        self.shown()
            .is_some_and(|it| it.record.id == *id || (it.answers_to(id) && !it.record.is_own))
    }
}
