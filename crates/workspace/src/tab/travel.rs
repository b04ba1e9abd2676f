//! Moving between documents and views, in step with the browser's history.

use super::search::Waiting;
use super::{Destination, Effect, Entry, Notice, Origin, Read, Tab};
use crate::document::Document;
use crate::editing::Editing;
use crate::{Id, Link, Record, Role, State, View};

/// A move that may have to wait for storage.
#[derive(Clone)]
pub(super) struct Journey {
    /// The entry of the browser's history that is being returned to.
    pub entry: Option<Entry>,
    /// Where to go if there is no entry, or its document is gone.
    pub destination: Destination,
    how: Move,
    pub notice: Option<Notice>,
    /// The documents that have been asked for, and why those that have answered are of no use.
    pub asked: Vec<(Id, Option<Notice>)>,
}

/// What a move does to the browser's history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Push,
    Replace,
    /// The browser has moved already.
    Follow,
}

impl Tab {
    /// Whether [`Destination::Exercise`] leads anywhere but to the list of lessons.
    pub fn has_exercise(&self) -> bool {
        let is_it = |record: &Record| record.id == self.here.exercise && record.role != Role::File;
        let open = self.documents.iter().map(|document| &document.record);
        open.chain(self.records.iter().flatten()).any(is_it)
    }

    pub(super) fn set_out(&mut self, destination: Destination, how: Move) {
        // Asked for by name, a document is the stored one and not an earlier copy of it.
        if let Destination::Document(id) = &destination {
            for copy in self.documents.iter_mut().filter(|it| it.record.id != *id) {
                copy.copy_of.take_if(|original| original == id);
            }
        }
        self.start(Journey { entry: None, destination, how, notice: None, asked: Vec::new() });
    }

    pub(super) fn follow_browser(&mut self, entry: Option<Entry>, fragment: &str) {
        let is_first = self.shown().is_none();
        let (destination, notice) = match Link::parse(fragment) {
            Ok(Link::State(state)) => (Destination::New(state.into(), Origin::Link), None),
            Ok(Link::Place { lesson, .. }) if !lesson.is_empty() => {
                (Destination::Attempt(State::of_lesson(&lesson).into()), None)
            }
            Ok(Link::Place { view: View::Learn, .. }) if is_first => (Destination::Exercise, None),
            Ok(Link::Place { view, .. }) => (Destination::View(view), None),
            Err(error) if is_first => {
                (Destination::View(View::Check), Some(Notice::BadLink(error)))
            }
            Err(error) => {
                (Destination::Document(self.here.shown.clone()), Some(Notice::BadLink(error)))
            }
        };
        if let Some(entry) = &entry {
            (self.here.file, self.here.exercise) = (entry.file.clone(), entry.exercise.clone());
        }
        self.start(Journey { entry, destination, how: Move::Follow, notice, asked: Vec::new() });
    }

    pub(super) fn take_reading(&mut self, id: Id, read: Option<Read>) {
        let failure = self.admit(&id, read).err();
        let mut asked = self.journey.iter_mut().flat_map(|journey| &mut journey.asked);
        if let Some((_, outcome)) = asked.find(|(asked, _)| *asked == id) {
            *outcome = failure;
        }
        self.go_on();
    }

    /// Takes the journey as far as what is known allows.
    pub(super) fn go_on(&mut self) {
        let Some(mut journey) = self.journey.take() else { return };
        match self.locate(&mut journey) {
            Ok((id, view)) => {
                self.show(id, view, journey.how);
                self.notice = journey.notice.or(self.notice.take());
            }
            Err(Waiting) => self.journey = Some(journey),
        }
    }

    pub(super) fn show(&mut self, id: Id, view: View, how: Move) {
        let has_moved = (&id, view) != (&self.here.shown, self.here.view);
        if id != self.here.shown {
            self.leave();
        }
        let Some(document) = self.document_mut(&id) else { return };
        let role = document.record.role;
        let view = if role == Role::File { view } else { View::Learn };
        document.editing.state_mut().view = view;
        if role == Role::File {
            self.here.file = id.clone();
        } else if document.state().learn.lesson.is_empty() {
            self.here.exercise = id.clone();
        }
        (self.here.shown, self.here.view) = (id, view);
        self.visit(if how == Move::Push && !has_moved { Move::Replace } else { how });
        self.save();
    }

    pub(super) fn visit(&mut self, how: Move) {
        self.keeps_address = how == Move::Follow;
        let fragment = (!self.keeps_address).then(|| self.state().place());
        let entry = self.here.clone();
        self.effects.push(Effect::Visit { entry, fragment, is_new: how == Move::Push });
    }

    fn start(&mut self, journey: Journey) {
        self.journey = Some(journey);
        self.go_on();
    }

    /// Takes a stored document into memory: itself if this tab has its lock, or else a copy.
    fn admit(&mut self, id: &Id, read: Option<Read>) -> Result<(), Notice> {
        if self.documents.iter().any(|document| document.answers_to(id)) {
            return Ok(());
        }
        let Read { has_lock, found } = read.ok_or(Notice::Unreadable)?;
        if self.is_trashed(id) {
            return Err(Notice::Deleted(vec![id.clone()]));
        }
        let (record, contents) = found.ok_or(Notice::Gone)?;
        let state = State::from_saved(&contents).map_err(|_| Notice::Unreadable)?;
        if has_lock {
            self.documents.push(Document::read(record, state));
        } else {
            let is_own = record.is_own;
            let copy = self.create(Record { is_own: false, ..record }, Editing::new(state));
            if let Some(copy) = self.document_mut(&copy) {
                (copy.copy_of, copy.is_copy_of_own) = (Some(id.clone()), is_own);
            }
        }
        Ok(())
    }

    fn leave(&mut self) {
        let Some(document) = self.shown() else { return };
        let own = document.record.is_own.then(|| document.record.id.clone());
        if let Some(id) = own.or(document.copy_of.clone()) {
            self.last_own = id;
        }
        self.is_paused = false;
        self.notice.take_if(|notice| !matches!(notice, Notice::Deleted(_)));
    }
}

impl Journey {
    pub fn failure_of(&self, id: &Id) -> Option<Notice> {
        self.asked.iter().find(|(asked, _)| asked == id)?.1.clone()
    }
}
