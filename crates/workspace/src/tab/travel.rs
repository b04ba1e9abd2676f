//! Moving between documents and views, in step with the browser's history.

use super::{Destination, Effect, Entry, Notice, Origin, Read, Tab};
use crate::document::Document;
use crate::editing::Editing;
use crate::{Id, Link, Record, Role, State, View, upgrade};

/// A move that may have to wait for storage.
#[derive(Clone)]
pub(super) struct Journey {
    /// The entry of the browser's history that is being returned to.
    entry: Option<Entry>,
    /// Where to go if there is no entry, or its document is gone.
    destination: Destination,
    how: Move,
    notice: Option<Notice>,
    /// The documents that have been asked for, and why those that have answered are of no use.
    asked: Vec<(Id, Option<Notice>)>,
}

/// What a move does to the browser's history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Push,
    Replace,
    /// The browser has moved already.
    Follow,
}

/// Storage has yet to answer.
struct Waiting;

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

    fn leave(&mut self) {
        let Some(document) = self.shown() else { return };
        let own = document.record.is_own.then(|| document.record.id.clone());
        if let Some(id) = own.or(document.copy_of.clone()) {
            self.last_own = id;
        }
        self.is_paused = false;
        self.notice.take_if(|notice| !matches!(notice, Notice::Deleted(_)));
    }

    fn locate(&mut self, journey: &mut Journey) -> Result<(Id, View), Waiting> {
        if let Some(entry) = journey.entry.clone() {
            if let Some(id) = self.obtain(&entry.shown, journey)? {
                journey.notice = None;
                return Ok((id, entry.view));
            }
            // A link that is still in the address opens again, so nothing is missing.
            if !matches!(journey.destination, Destination::New(..)) {
                journey.notice = journey.failure_of(&entry.shown);
            }
        }
        let id = match journey.destination.clone() {
            Destination::View(view) => return Ok((self.file(journey)?, view)),
            Destination::Exercise => {
                let exercise = self.obtain(&self.here.exercise.clone(), journey)?;
                match exercise.filter(|id| self.role_of(id) != Some(Role::File)) {
                    Some(id) => self.own_attempt_for(id, journey)?,
                    None => return Ok((self.file(journey)?, View::Learn)),
                }
            }
            Destination::Document(id) => self.document(&id, journey)?,
            Destination::Attempt(task) => self.attempt(&task, journey)?,
            Destination::Authoring => self.authoring(journey)?,
            Destination::New(state, origin) => {
                journey.notice = Some(Notice::Opened(origin));
                self.newcomer(&state, origin, journey)?
            }
        };
        let view = self.document_mut(&id).map_or(View::Check, |document| document.state().view);
        let is_broken_link = matches!(journey.notice, Some(Notice::BadLink(_)));
        let shows_no_file = view == View::Learn && self.role_of(&id) == Some(Role::File);
        let is_by_name = matches!(journey.destination, Destination::Document(_)) && !is_broken_link;
        Ok((id, if shows_no_file && is_by_name { View::Check } else { view }))
    }

    /// The tab's own file, or else the user's latest, or else the first example.
    fn file(&mut self, journey: &mut Journey) -> Result<Id, Waiting> {
        let of_tab = self.obtain(&self.here.file.clone(), journey)?;
        if let Some(id) = of_tab.filter(|id| self.role_of(id) == Some(Role::File)) {
            return Ok(id);
        }
        let latest = self.latest(&|record| record.role == Role::File, journey)?;
        Ok(latest.unwrap_or_else(|| self.create(Record::default(), self.welcome.clone())))
    }

    fn document(&mut self, id: &Id, journey: &mut Journey) -> Result<Id, Waiting> {
        if let Some(id) = self.obtain(id, journey)? {
            return Ok(id);
        }
        journey.notice = journey.failure_of(id);
        self.effects.push(Effect::List);
        self.record().map(|record| record.id.clone()).map_or_else(|| self.file(journey), Ok)
    }

    fn attempt(&mut self, task: &State, journey: &mut Journey) -> Result<Id, Waiting> {
        let (fresh, keys) = (task.attempt(), [task.task_key(), upgrade::task_key(task)]);
        let is_at_task =
            |it: &Record| it.role == Role::Attempt && keys.iter().any(|key| **key == *it.task);
        let open = |tab: &Self, is_own: bool| {
            let mut records = tab.documents.iter().rev().map(|document| &document.record);
            records.find(|it| is_at_task(it) && it.is_own == is_own).map(|it| it.id.clone())
        };
        let own = match open(self, true) {
            Some(id) => Some(id),
            None => self.latest(&is_at_task, journey)?,
        };
        let teacher = self.record().filter(|it| it.role == Role::Exercise).map(|it| it.id.clone());
        let found = own.or_else(|| open(self, false));
        let id =
            found.unwrap_or_else(|| self.create(Record::default(), Editing::new(fresh.clone())));
        if let Some(document) = self.document_mut(&id) {
            // An exercise that a teacher has open is the one that they are trying out.
            let source = teacher.filter(|_| matches!(journey.destination, Destination::Attempt(_)));
            let source = source.unwrap_or(document.record.source.clone());
            if (&document.state().learn.exercise, &document.record.source)
                != (&fresh.learn.exercise, &source)
            {
                document.editing.state_mut().learn.exercise = fresh.learn.exercise;
                document.record.source = source;
                document.revision += 1;
            }
        }
        Ok(id)
    }

    /// An exercise that is untouched here may have an attempt that the user began elsewhere.
    fn own_attempt_for(&mut self, id: Id, journey: &mut Journey) -> Result<Id, Waiting> {
        match self
            .document_mut(&id)
            .filter(|it| !it.record.is_own && it.record.role == Role::Attempt)
        {
            Some(untouched) => {
                let task = untouched.state().task();
                self.attempt(&task, journey)
            }
            None => Ok(id),
        }
    }

    fn authoring(&mut self, journey: &mut Journey) -> Result<Id, Waiting> {
        let source = self.record().map(|record| record.source.clone()).unwrap_or_default();
        let task = self.state().task();
        let own = self.obtain(&source, journey)?;
        Ok(own.unwrap_or_else(|| self.create(Record::default(), Editing::new(task))))
    }

    fn newcomer(
        &mut self,
        state: &State,
        origin: Origin,
        journey: &mut Journey,
    ) -> Result<Id, Waiting> {
        let (mut first, second) = state.clone().separate();
        let is_own = std::mem::take(&mut first.embed.edited);
        let is_task = match first.role() {
            Role::File => false,
            Role::Exercise => origin != Origin::Example,
            Role::Attempt => !is_own,
        };
        let id = match is_task {
            true => self.attempt(&first, journey)?,
            false => self.create(Record { is_own, ..Record::default() }, Editing::new(first)),
        };
        match second {
            Some(file) if file.role() == Role::File => {
                self.here.file = self.create(Record::default(), Editing::new(file));
            }
            Some(task) => {
                self.here.exercise = self.create(Record::default(), Editing::new(task.attempt()));
            }
            None => {}
        }
        Ok(id)
    }

    /// The newest of the user's own documents that is wanted and can be read.
    fn latest(
        &mut self,
        is_wanted: &dyn Fn(&Record) -> bool,
        journey: &mut Journey,
    ) -> Result<Option<Id>, Waiting> {
        self.records.as_ref().ok_or(Waiting)?;
        for record in self.own_records().iter().filter(|record| is_wanted(record)) {
            if let Some(id) = self.obtain(&record.id, journey)? {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    /// The id under which the document is open, once it has been read. `None` if it cannot be.
    fn obtain(&mut self, id: &Id, journey: &mut Journey) -> Result<Option<Id>, Waiting> {
        let itself = self.documents.iter().find(|document| document.record.id == *id);
        if let Some(document) = itself.or(self.documents.iter().find(|it| it.answers_to(id))) {
            return Ok(Some(document.record.id.clone()));
        } else if id.is_empty() || journey.failure_of(id).is_some() {
            return Ok(None);
        } else if journey.asked.iter().all(|(asked, _)| asked != id) {
            journey.asked.push((id.clone(), None));
            self.effects.push(Effect::Read(id.clone()));
        }
        Err(Waiting)
    }

    /// Takes a stored document into memory: itself if this tab has its lock, or else a copy.
    fn admit(&mut self, id: &Id, read: Option<Read>) -> Result<(), Notice> {
        if self.documents.iter().any(|document| document.answers_to(id)) {
            return Ok(());
        }
        let Read { has_lock, found } = read.ok_or(Notice::Unreadable)?;
        let (record, contents) = found.filter(|_| !self.is_trashed(id)).ok_or(Notice::Gone)?;
        let editing = Editing::new(State::from_saved(&contents).map_err(|_| Notice::Unreadable)?);
        if has_lock {
            self.documents.push(Document { sent: 1, stored: 1, ..Document::new(record, editing) });
        } else {
            let copy = self.create(Record { is_own: false, ..record }, editing);
            self.document_mut(&copy).into_iter().for_each(|it| it.copy_of = Some(id.clone()));
        }
        Ok(())
    }

    fn role_of(&self, id: &Id) -> Option<Role> {
        self.documents.iter().find(|it| it.record.id == *id).map(|it| it.record.role)
    }
}

impl Journey {
    fn failure_of(&self, id: &Id) -> Option<Notice> {
        self.asked.iter().find(|(asked, _)| asked == id)?.1.clone()
    }
}
