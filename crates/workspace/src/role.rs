//! What a document is for. No two roles share a field: each is a state of its own.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::{Learn, Start, State, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// A robots.txt with the inputs around it.
    #[default]
    File,
    /// A teacher's exercise, as it is written and handed out.
    Exercise,
    /// A learner's files for a lesson or an exercise.
    Attempt,
}

impl State {
    pub fn role(&self) -> Role {
        if !self.learn.lesson.is_empty() || self.learn.start.is_some() {
            Role::Attempt
        } else if self.learn.exercise.is_some() {
            Role::Exercise
        } else {
            Role::File
        }
    }

    /// An attempt with no files yet, as the lessons are fetched apart.
    pub fn of_lesson(slug: &str) -> Self {
        let learn = Learn { lesson: slug.into(), ..Learn::default() };
        Self { view: View::Learn, learn, ..Self::default() }
    }

    /// A fresh attempt at this exercise or lesson.
    pub fn attempt(&self) -> Self {
        let mut attempt = self.task();
        if attempt.learn.exercise.is_some() {
            let (robots, html) = (attempt.robots.clone(), attempt.html.clone());
            attempt.learn.start = Some(Start { robots, html });
        }
        attempt
    }

    /// The lesson or the exercise alone, without a learner's edits.
    pub fn task(&self) -> Self {
        let mut task = Self { embed: self.embed, ..Self::of_lesson(&self.learn.lesson) };
        if self.learn.lesson.is_empty() {
            let own_files = || Start { robots: self.robots.clone(), html: self.html.clone() };
            let Start { robots, html } = self.learn.start.clone().unwrap_or_else(own_files);
            (task.robots, task.html) = (robots, html);
            task.learn.exercise = self.learn.exercise.clone();
        }
        task
    }

    /// Equal for attempts at one task. A teacher may mend a hint or a solution without changing it.
    pub(crate) fn task_key(&self) -> String {
        let task = self.task();
        let Some(exercise) = &task.learn.exercise else { return task.learn.lesson.to_string() };
        let mut hasher = FnvHasher::default();
        hasher.write(&task.robots);
        for text in [&task.html, &exercise.goals, &exercise.title, &exercise.task] {
            hasher.write(&[0]);
            hasher.write(text.as_bytes());
        }
        format!("{:x}", hasher.finish())
    }

    /// A link, or a draft of format 1, may hold a file and an exercise or a lesson at once. This
    /// parts them, and gives first the one that was on screen.
    pub(crate) fn separate(mut self) -> (Self, Option<Self>) {
        if self.learn.start.is_some() || (self.embed.edited && self.role() == Role::Attempt) {
            return (Self { view: View::Learn, ..self }, None);
        }
        let is_learning = self.view == View::Learn;
        if self.learn.exercise.is_some() || !is_learning {
            self.learn.lesson = "".into();
        }
        if self.role() == Role::File {
            return (self, None);
        }
        let task = self.task();
        let file = Self { learn: Learn::default(), ..self };
        let has_more = file.robots != task.robots
            || file.html != task.html
            || !file.headers.is_empty()
            || file.list != Default::default()
            || file.compare != Default::default();
        match is_learning {
            true => (task, has_more.then_some(Self { view: View::Check, ..file })),
            false => (file, Some(task)),
        }
    }
}
