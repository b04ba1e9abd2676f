//! The list of lessons, and a page for each.

use maud::{Markup, html};
use robots_report::Sentence;
use robots_report::learn::{Lesson, Setup};

use super::Article;
use super::prose::{blocks, list};

pub(super) fn articles(lessons: &[Lesson]) -> impl Iterator<Item = Article> {
    let pages = lessons.iter().enumerate().map(|(at, lesson)| article(lesson, lessons.get(at + 1)));
    std::iter::once(contents(lessons)).chain(pages)
}

fn contents(lessons: &[Lesson]) -> Article {
    let description = format!(
        "{} short lessons on robots.txt and robots meta tags. Predict what a crawler does, see why, then fix the file yourself.",
        lessons.len()
    );
    let body = html! {
        p.lead { (description) }
        @for chapter in lessons.chunk_by(|first, second| first.chapter == second.chapter) {
            h2 { (chapter[0].chapter) }
            ul {
                @for lesson in chapter {
                    li { a href={ (lesson.slug) "/" } { (lesson.title) } br; (lesson.summary) }
                }
            }
        }
    };
    Article { path: "learn/".into(), title: "Learn robots.txt".into(), description, body }
}

/// The whole lesson is plain HTML until the widget takes it over.
fn article(lesson: &Lesson, next: Option<&Lesson>) -> Article {
    let exercise = &lesson.exercise;
    let goals = exercise.start.progress(&exercise.goals, None).goals;
    let goals: Vec<Sentence> = goals.iter().map(|goal| goal.expectation.sentence()).collect();
    let body = html! {
        p.lead { (lesson.summary) }
        robots-playground lesson=(lesson.slug) {
            (blocks(&lesson.reading))
            h2 { "Predict" }
            (files(&exercise.start))
            (blocks(&lesson.question))
            details {
                summary { "The answer" }
                @for choice in lesson.choices.iter().filter(|choice| choice.is_right) {
                    p { strong { (choice.label) "." } }
                }
                (blocks(&lesson.why))
            }
            h2 { "Your turn" }
            (blocks(&exercise.task))
            (list(&goals))
            details { summary { "A hint" } (blocks(&exercise.hint)) }
            details {
                summary { "A solution" }
                @if let Some(solution) = &exercise.solution { (files(solution)) }
                (blocks(&exercise.solution_note))
            }
        }
        p.onward {
            a href={ "../../#lesson=" (lesson.slug) } { "Take this lesson in the playground" }
            @if let Some(next) = next { a href={ "../" (next.slug) "/" } { "Next: " (next.title) } }
        }
    };
    let (title, description) = (lesson.title.clone(), lesson.summary.clone());
    Article { path: format!("learn/{}/", lesson.slug), title, description, body }
}

fn files(setup: &Setup) -> Markup {
    html! {
        @for (caption, text) in setup.files() { figure { figcaption { (caption) } pre { (text) } } }
    }
}
