//! Turns the drafts and the attempt slots of format 1 into documents.

use crate::{Exercise, Id, Learn, Record, Role, Start, State, View};

/// A document to store: its record and its contents.
pub type Stored = (Record, Vec<u8>);

/// A draft whose record has no `role`. One that cannot be read gives nothing, and is left as it is.
pub fn draft(old: &Record, contents: &[u8]) -> Vec<Stored> {
    let Ok(mut state) = State::from_saved(contents) else { return Vec::new() };
    // It only says which lesson was on screen: the attempt had a slot of its own.
    if !state.learn.lesson.is_empty() {
        state.learn.lesson = "".into();
        state.view = View::Check;
    }
    let (first, second) = state.separate();
    let ids = [old.id.clone(), format!("{}-2", old.id).into()];
    let store = |(state, id): (State, Id)| {
        // An exercise that its holder never changed is one that they were given to solve.
        let is_handout = !old.is_own && state.role() == Role::Exercise;
        let state = if is_handout { state.attempt() } else { state };
        stored(Record { id, ..old.clone() }, &state)
    };
    [first].into_iter().chain(second).zip(ids).map(store).collect()
}

/// The value of an `attempt:` key: a lesson's slug, the starting files, the goals and the attempt,
/// with a NUL after each. It was emptied once the task was solved.
pub fn attempt(slot: &str, now: i64) -> Option<Stored> {
    let (task, saved) = slot.rsplit_once('\0')?;
    let (slug, task) = task.split_once('\0')?;
    let (files, goals) = task.rsplit_once('\0')?;
    let (robots, html) = files.rsplit_once('\0')?;
    let learn = Learn {
        lesson: slug.into(),
        exercise: slug.is_empty().then(|| Exercise { goals: goals.into(), ..Exercise::default() }),
        start: Some(Start { robots: robots.into(), html: html.into() }),
    };
    let state = State { view: View::Learn, learn, ..State::from_saved(saved.as_bytes()).ok()? };
    let record = Record {
        id: format!("attempt-{slug}-{now}").into(),
        is_own: true,
        label: slug.into(),
        saved_at: now,
        ..Record::default()
    };
    Some(stored(record, &state))
}

/// The key of an upgraded attempt at this exercise: its slot held neither the title nor the task.
pub(crate) fn task_key(attempt: &State) -> String {
    let mut task = attempt.task();
    if let Some(exercise) = &mut task.learn.exercise {
        (exercise.title, exercise.task) = Default::default();
    }
    task.task_key()
}

fn stored(mut record: Record, state: &State) -> Stored {
    let (draft, _) = state.for_draft();
    record.created_at = record.saved_at;
    record.describe(&draft);
    (record, draft.to_saved())
}
