//! Every text that a user can type or choose.

use std::rc::Rc;

use crate::{Bytes, State};

/// The most that one field holds, in bytes.
pub const MAX_FIELD_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Robots,
    Html,
    Headers,
    Baseline,
    Expectations,
    Urls,
    Title,
    Task,
    Goals,
    Hint,
    Solution,
    SolutionHtml,
    Crawler,
    Url,
    Dialect,
    Status,
}

impl Field {
    pub const ALL: [Self; 16] = [
        Self::Robots,
        Self::Html,
        Self::Headers,
        Self::Baseline,
        Self::Expectations,
        Self::Urls,
        Self::Title,
        Self::Task,
        Self::Goals,
        Self::Hint,
        Self::Solution,
        Self::SolutionHtml,
        Self::Crawler,
        Self::Url,
        Self::Dialect,
        Self::Status,
    ];

    /// Its accessible name.
    pub fn label(self) -> &'static str {
        match self {
            Self::Robots => "robots.txt",
            Self::Html => "Meta tags or page HTML",
            Self::Headers => "Response headers",
            Self::Baseline => "Old file",
            Self::Expectations => "Expectations",
            Self::Urls => "Addresses to check",
            Self::Title => "Title",
            Self::Task => "Task",
            Self::Goals => "Goals",
            Self::Hint => "Hint (optional)",
            Self::Solution => "Solution",
            Self::SolutionHtml => "Meta tags of the solution",
            Self::Crawler => "Crawler",
            Self::Url => "URL",
            Self::Dialect => "Dialect",
            Self::Status => "Status of robots.txt",
        }
    }

    /// Whether it holds a robots.txt, which is kept byte for byte and never decoded.
    pub fn is_robots_txt(self) -> bool {
        matches!(self, Self::Robots | Self::Baseline | Self::Solution)
    }

    /// Whether it only asks something of the document. Changing it makes no document the user's own.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Crawler | Self::Url | Self::Dialect | Self::Status)
    }

    pub fn get(self, state: &State) -> Bytes {
        let exercise = state.learn.exercise.as_ref();
        let text = match self {
            Self::Robots => return state.robots.clone(),
            Self::Baseline => return state.compare.baseline.clone().unwrap_or_default(),
            Self::Html => Some(&state.html),
            Self::Headers => Some(&state.headers),
            Self::Expectations => Some(&state.compare.expectations),
            Self::Urls => Some(&state.list.urls),
            Self::Title => exercise.map(|exercise| &exercise.title),
            Self::Task => exercise.map(|exercise| &exercise.task),
            Self::Goals => exercise.map(|exercise| &exercise.goals),
            Self::Hint => exercise.map(|exercise| &exercise.hint),
            Self::Solution => exercise.map(|exercise| &exercise.solution),
            Self::SolutionHtml => exercise.map(|exercise| &exercise.solution_html),
            Self::Crawler => Some(&state.crawler),
            Self::Url => Some(&state.url),
            Self::Dialect => Some(&state.dialect),
            Self::Status => Some(&state.status),
        };
        text.cloned().map(Bytes::from).unwrap_or_default()
    }

    pub fn text(self, state: &State) -> String {
        String::from_utf8_lossy(&self.get(state)).into_owned()
    }

    pub fn set(self, state: &mut State, bytes: Bytes) {
        let exercise = &mut state.learn.exercise;
        let text: &mut Rc<str> = match self {
            Self::Robots => return state.robots = bytes,
            Self::Baseline => return state.compare.baseline = Some(bytes),
            Self::Html => &mut state.html,
            Self::Headers => &mut state.headers,
            Self::Expectations => &mut state.compare.expectations,
            Self::Urls => &mut state.list.urls,
            Self::Title => &mut exercise.get_or_insert_default().title,
            Self::Task => &mut exercise.get_or_insert_default().task,
            Self::Goals => &mut exercise.get_or_insert_default().goals,
            Self::Hint => &mut exercise.get_or_insert_default().hint,
            Self::Solution => &mut exercise.get_or_insert_default().solution,
            Self::SolutionHtml => &mut exercise.get_or_insert_default().solution_html,
            Self::Crawler => &mut state.crawler,
            Self::Url => &mut state.url,
            Self::Dialect => &mut state.dialect,
            Self::Status => &mut state.status,
        };
        *text = match str::from_utf8(&bytes) {
            Ok(valid) => valid.into(),
            Err(_) => String::from_utf8_lossy(&bytes).into(),
        };
    }

    /// No old file is not the same as an empty one, which allows everything.
    pub(super) fn is_absent(self, state: &State) -> bool {
        self == Self::Baseline && state.compare.baseline.is_none()
    }
}
