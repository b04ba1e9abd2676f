//! Finds or makes the document that a journey leads to. Each step may have to wait for storage, and
//! the search then starts again from the top when the reply comes.

use super::{Destination, Effect, Journey, Notice, Origin, Tab};
use crate::editing::Editing;
use crate::{Id, Record, Role, State, View, upgrade};

/// Storage has yet to answer.
pub(super) struct Waiting;

impl Tab {
    pub(super) fn locate(&mut self, journey: &mut Journey) -> Result<(Id, View), Waiting> {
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

    fn role_of(&self, id: &Id) -> Option<Role> {
        self.documents.iter().find(|it| it.record.id == *id).map(|it| it.record.role)
    }
}
