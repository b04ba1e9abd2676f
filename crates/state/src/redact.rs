//! What is left out before a state is stored or handed to someone else.
//!
//! People paste `curl -v` output and pages on which they are logged in.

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
        let place = Self { view: all.view, embed: all.embed, ..Self::default() };
        if all.view == View::Learn && !all.learn.lesson.is_empty() {
            return Self { learn: Learn { exercise: None, ..all.learn }, ..place };
        }
        let file =
            Self { robots: all.robots, dialect: all.dialect, status: all.status, ..place.clone() };
        let question = Self { crawler: all.crawler, url: all.url, ..file };
        let html = || match page {
            PageDetail::Tags => shareable_html(&all.html).into(),
            PageDetail::Whole => all.html.clone(),
        };
        match all.view {
            View::Learn if all.learn.exercise.is_none() => place,
            View::Learn => Self { learn: all.learn, ..question },
            View::Check => Self { html: html(), headers: all.headers, ..question },
            View::Crawlers => question,
            View::List => Self { list: all.list, ..question },
            View::Compare => Self { compare: all.compare, ..question },
        }
    }

    /// Whether [`State::place`] says all that there is to say of this state.
    pub fn is_place(&self) -> bool {
        let learn = Learn { lesson: self.learn.lesson.clone(), exercise: None };
        *self == Self { view: self.view, learn, ..Self::default() }
    }
}
