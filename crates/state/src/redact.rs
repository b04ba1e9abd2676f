//! What is left out before a state is stored or handed to someone else.
//!
//! People paste `curl -v` output and pages on which they are logged in.

use std::rc::Rc;

use robots_page::{shareable_headers, shareable_html};

use crate::{Learn, State, View};

/// How much of a pasted page a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageDetail {
    Tags,
    Whole,
}

impl State {
    /// Everything but the headers that the engine does not read.
    pub fn for_draft(&self) -> Self {
        Self { headers: shareable_headers(&self.headers).into(), ..self.clone() }
    }

    /// Only what the current view shows, so that a link never carries work that its sender
    /// cannot see.
    pub fn for_link(&self, page: PageDetail) -> Self {
        let all = self.for_draft();
        let reduced = |html: &Rc<str>| match page {
            PageDetail::Tags => shareable_html(html).into(),
            PageDetail::Whole => html.clone(),
        };
        let place = Self { view: all.view, embed: all.embed, ..Self::default() };
        let file = Self { robots: all.robots, ..place.clone() };
        let question = Self {
            crawler: all.crawler,
            url: without_credentials(&all.url),
            dialect: all.dialect,
            status: all.status,
            ..file.clone()
        };
        match (all.view, all.learn) {
            (View::Check, _) => Self { html: reduced(&all.html), headers: all.headers, ..question },
            (View::Crawlers, _) => question,
            (View::List, _) => Self { list: all.list, ..question },
            (View::Compare, _) => Self { compare: all.compare, ..question },
            (View::Learn, Learn { lesson, exercise: Some(mut exercise) }) if lesson.is_empty() => {
                exercise.solution_html = reduced(&exercise.solution_html);
                let learn = Learn { lesson, exercise: Some(exercise) };
                Self { html: reduced(&all.html), learn, ..file }
            }
            (View::Learn, Learn { lesson, .. }) => {
                Self { learn: Learn { lesson, exercise: None }, ..place }
            }
        }
    }

    /// Whether [`State::place`] says all that there is to say of this state.
    pub fn is_place(&self) -> bool {
        let learn = Learn { lesson: self.learn.lesson.clone(), exercise: None };
        *self == Self { view: self.view, learn, ..Self::default() }
    }
}

/// Drops the `user:password@` of a staging site's address, which no verdict depends on.
fn without_credentials(url: &Rc<str>) -> Rc<str> {
    let stripped = url.split_once("://").and_then(|(scheme, rest)| {
        let authority = rest.split(['/', '\\', '?', '#']).next()?;
        let host_start = authority.rfind('@').filter(|_| !scheme.contains(['/', '?', '#']))? + 1;
        Some([scheme, "://", &rest[host_start..]].concat())
    });
    stripped.map_or_else(|| url.clone(), Rc::from)
}
