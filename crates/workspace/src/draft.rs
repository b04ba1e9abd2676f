//! What is stored of a state: all that was typed, less cookies, authorization, passwords and logs.

use std::fmt;

use robots_report::secrets::{self, Found, Secret};

use crate::editing::Buffer;
use crate::{Bytes, Embed, Field, Role, State};

/// The first secret that was left out of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Omission {
    pub field: Field,
    pub line: u32,
    pub secret: Secret,
}

impl State {
    pub fn for_draft(&self) -> (Self, Vec<Omission>) {
        self.without(&secrets::find)
    }

    /// For the link from a widget to the full playground, which moves the reader's own work.
    pub fn for_moving(&self, is_edited: bool) -> Self {
        let is_untouched_task = !is_edited && self.role() != Role::File;
        let work = if is_untouched_task { self.task() } else { self.clone() };
        let (moved, _) = work.for_draft().0.without(&secrets::fragments_with_tokens);
        let url = moved.url.split('#').next().unwrap_or_default().into();
        Self { url, embed: Embed { edited: is_edited, ..Embed::default() }, ..moved }
    }

    /// Every text, less what `find` finds in it.
    pub(crate) fn without(&self, find: &dyn Fn(&[u8]) -> Vec<Found>) -> (Self, Vec<Omission>) {
        let (mut kept, mut omissions) = (self.clone(), Vec::new());
        // A password may hold a space, which would end an address in any longer text.
        kept.url = secrets::without_password(&self.url).into();
        for field in Field::ALL {
            let text = field.get(&kept);
            let found = find(&text);
            if let Some(omission) = Omission::first_of(field, &text, &found) {
                field.set(&mut kept, Bytes::from(secrets::remove(&text, &found)));
                omissions.push(omission);
            }
        }
        (kept, omissions)
    }
}

impl Omission {
    pub(crate) fn first_of(field: Field, text: &Bytes, found: &[Found]) -> Option<Self> {
        let Found { secret, range } = found.first()?;
        Some(Self { field, line: Buffer::new(text.clone()).line_at(range.start), secret: *secret })
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (label, secret) = (self.field.label(), self.secret.name());
        if self.field.is_question() || self.field == Field::Title {
            write!(formatter, "“{label}” holds {secret}.")
        } else {
            write!(formatter, "“{label}” holds {secret} at line {}.", self.line)
        }
    }
}
