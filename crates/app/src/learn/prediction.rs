//! A lesson's question, and once it is answered, why the answer is what it is.

use robots_report::{
    Report, Tone,
    learn::{Choice, Lesson},
};
use yew::prelude::*;

use super::prose::{blocks, files};
use crate::{App, check, ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Open,
    /// The position of a choice.
    Chose(usize),
    Skipped,
}

pub fn prediction(
    app: &App,
    lesson: &Lesson,
    answer: Option<&Report>,
    guess: &UseStateHandle<Guess>,
) -> Html {
    let is_open = **guess == Guess::Open;
    let report = answer.filter(|_| !is_open);
    let mark = |line| match report {
        Some(report) if report.answer.line == Some(line) => {
            classes!("decides", ui::tone(report.headline.tone))
        }
        Some(report) if report.answer.group_lines.contains(&line) => classes!("chosen"),
        _ => Classes::new(),
    };
    // The buttons stay once one is pressed, so that the keyboard keeps its place.
    let button = |label: &str, class: Classes, makes: Guess| {
        let (is_made, guess) = (**guess == makes, guess.clone());
        html! {
            <button type="button" class={classes!("button", class)} aria-pressed={is_made.to_string()}
                aria-disabled={(!is_open).then_some("true")}
                onclick={move |_| if is_open { guess.set(makes) }}>{ label }</button>
        }
    };
    let choice = |(at, choice): (usize, &Choice)| {
        let is_judged = !is_open && (choice.is_right || **guess == Guess::Chose(at));
        let tone = is_judged.then(|| ui::tone(Tone::of(choice.is_right)));
        button(&choice.label, classes!("choice", tone), Guess::Chose(at))
    };
    html! {
        <div class="lesson-columns">
            <div class="stack">{ files(&lesson.exercise.start, &mark) }</div>
            <div class="stack">
                { blocks(app, &lesson.question) }
                <div class="row" role="group" aria-label="Your prediction">
                    { for lesson.choices.iter().enumerate().map(choice) }
                    { button("Just show me", classes!("quiet"), Guess::Skipped) }
                </div>
                <div role="status" aria-label="The answer">
                    if !is_open { { outcome(app, lesson, **guess) } }
                </div>
            </div>
            if let Some(report) = report { { reasoning(app, report) } }
        </div>
    }
}

fn outcome(app: &App, lesson: &Lesson, guess: Guess) -> Html {
    let (tone, words) = match guess {
        Guess::Chose(at) if lesson.choices[at].is_right => (Tone::Yes, "Right. "),
        Guess::Chose(_) => (Tone::Open, "Not quite. "),
        _ => (Tone::Neutral, ""),
    };
    let right = lesson.choices.iter().find(|choice| choice.is_right).map_or("", |it| &it.label);
    html! {
        <div class={classes!("lesson-answer", ui::tone(tone))}>
            <p class="toned">{ format!("{words}The answer: {right}.") }</p>
            { blocks(app, &lesson.why) }
        </div>
    }
}

fn reasoning(app: &App, Report { headline, steps, .. }: &Report) -> Html {
    html! {
        <details class="lesson-reasoning">
            <summary>{ "The playground’s verdict, step by step: " }{ ui::toned(headline.tone, headline.word) }</summary>
            { check::steps(app, steps) }
        </details>
    }
}
