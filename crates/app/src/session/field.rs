//! The texts that have an editor.

use std::rc::Rc;

use robots_state::{Bytes, Exercise, State};

/// The most that one editor holds, in bytes.
pub const MAX_FIELD_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Robots,
    Html,
    Headers,
    Baseline,
    Expectations,
    Urls,
    Goals,
    Solution,
}

impl Field {
    pub const ALL: [Self; 8] = [
        Self::Robots,
        Self::Html,
        Self::Headers,
        Self::Baseline,
        Self::Expectations,
        Self::Urls,
        Self::Goals,
        Self::Solution,
    ];

    /// The editor's accessible name.
    pub fn label(self) -> &'static str {
        match self {
            Self::Robots => "robots.txt",
            Self::Html => "Meta tags or page HTML",
            Self::Headers => "Response headers",
            Self::Baseline => "Old file",
            Self::Expectations => "Expectations",
            Self::Urls => "Addresses to check",
            Self::Goals => "Goals",
            Self::Solution => "Solution",
        }
    }

    /// Whether it holds a robots.txt, which is kept byte for byte and never decoded.
    pub fn is_robots_txt(self) -> bool {
        matches!(self, Self::Robots | Self::Baseline | Self::Solution)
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
            Self::Goals => exercise.map(|exercise| &exercise.goals),
            Self::Solution => exercise.map(|exercise| &exercise.solution),
        };
        text.cloned().map(Bytes::from).unwrap_or_default()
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
            Self::Goals => &mut exercise.get_or_insert_with(Exercise::default).goals,
            Self::Solution => &mut exercise.get_or_insert_with(Exercise::default).solution,
        };
        *text = match str::from_utf8(&bytes) {
            Ok(valid) => valid.into(),
            Err(_) => String::from_utf8_lossy(&bytes).into(),
        };
    }
}
