//! What a restart after a panic begins from. It is taken after every action, because a reducer that
//! has stopped halfway can no longer be asked.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Tab;
use crate::document::Document;
use crate::editing::Editing;
use crate::{Record, State};

/// The document on screen and any that storage lacks, whole. Taking it copies no text.
#[derive(Default, Serialize, Deserialize)]
pub struct Rescue(Vec<(Record, Rc<State>)>);

impl Tab {
    pub fn rescue(&self) -> Rescue {
        let is_at_risk = |it: &&Document| it.record.id == self.here.shown || !it.is_stored();
        let at_risk = self.documents.iter().filter(is_at_risk);
        Rescue(at_risk.map(|it| (it.record.clone(), it.state().clone())).collect())
    }

    /// Takes over the documents of a tab that has stopped, whose locks the page still holds.
    pub fn take_over(&mut self, Rescue(documents): Rescue) {
        for (record, state) in documents {
            self.documents.retain(|document| document.record.id != record.id);
            self.documents.push(Document::new(record, Editing::new(State::clone(&state))));
        }
    }
}

impl Rescue {
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }
}
