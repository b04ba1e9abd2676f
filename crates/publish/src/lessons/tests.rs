//! Holds every lesson against the engine.

use robots_report::Tone;
use robots_report::learn::review;

use super::*;

#[test]
fn every_file_is_in_the_table_of_contents() {
    let files = std::fs::read_dir(in_repository(FOLDER)).unwrap();
    let mut files: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    let mut listed: Vec<_> = all().unwrap().iter().map(|it| format!("{}.md", it.slug)).collect();
    assert!(listed.len() >= 14);
    listed.push(CONTENTS.to_owned());
    files.sort();
    listed.sort();
    assert_eq!(files, listed);
}

#[test]
fn each_start_fails_each_solution_passes_and_blocking_everything_solves_nothing() {
    for lesson in all().unwrap() {
        for remark in review(&lesson.exercise, None) {
            assert_eq!(remark.tone, Tone::Yes, "{}: {}", lesson.slug, remark.sentence);
        }
    }
}

#[test]
fn no_solution_rests_on_an_open_reading() {
    for Lesson { slug, exercise, .. } in all().unwrap() {
        let progress = exercise.solution.unwrap().progress(&exercise.goals, None);
        assert_eq!(progress.summary().tone, Tone::Yes, "{slug}");
    }
}

#[test]
fn deleting_the_file_solves_nothing() {
    for Lesson { slug, exercise, .. } in all().unwrap() {
        let emptied = Setup { robots: String::new(), ..exercise.start };
        assert!(!emptied.progress(&exercise.goals, None).is_solved(), "{slug}");
    }
}

#[test]
fn each_stated_answer_is_the_engines_and_is_certain() {
    for Lesson { slug, choices, exercise, .. } in all().unwrap() {
        assert_eq!(choices.iter().filter(|choice| choice.is_right).count(), 1, "{slug}");
        assert!(choices.iter().filter(|choice| choice.claim.is_empty()).count() < 2, "{slug}");
        for choice in choices.iter().filter(|choice| !choice.claim.is_empty()) {
            let progress = exercise.start.progress(&choice.claim, None);
            assert_eq!(progress.problems, [], "{slug}");
            let goal = &progress.goals[0];
            assert_eq!(
                (goal.is_met, goal.is_assumed),
                (choice.is_right, false),
                "{slug}: {}",
                choice.claim
            );
        }
    }
}

#[test]
fn a_lesson_of_the_wrong_form_is_refused_with_the_reason() {
    let good = read_file(&in_repository(FOLDER).join("prefixes.md")).unwrap();
    for (from, to, reason) in [
        ("## Hint", "## Tip", "the headings Predict, Why"),
        ("```goals", "```text", "no `goals` block"),
        ("- [x] ", "- ", "starts with [x] or [ ]"),
        ("is safe", "is <b>safe</b>", "cannot hold"),
    ] {
        let error = read(&good.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
