//! Reads www/lessons. docs/teaching.md describes the form of a lesson.

mod outline;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use robots_report::learn::{Block, Choice, Exercise, Lesson, Setup};
use robots_report::{Part, Sentence, expectations};

use crate::{in_repository, read_file};
use outline::{Section, outline};

const FOLDER: &str = "www/lessons";
const CONTENTS: &str = "contents.md";
const HEADINGS: [&str; 5] = ["Predict", "Why", "Your turn", "Hint", "Solution"];

/// Every lesson, in the order of the table of contents.
pub fn all() -> Result<Vec<Lesson>> {
    let folder = in_repository(FOLDER);
    let mut lessons = Vec::new();
    for chapter in outline(&read_file(&folder.join(CONTENTS))?)? {
        for part in items(&chapter.blocks).flat_map(|item| &item.0) {
            let Part::Source(title, file) = part else { continue };
            let lesson =
                read(&read_file(&folder.join(file))?).with_context(|| format!("in {file}"))?;
            ensure!(lesson.title == *title, "{CONTENTS} gives {file} another title than its own");
            let slug = file.trim_end_matches(".md").to_owned();
            lessons.push(Lesson { slug, chapter: chapter.heading.clone(), ..lesson });
        }
    }
    Ok(lessons)
}

fn read(markdown: &str) -> Result<Lesson> {
    let sections = outline(markdown)?;
    let has_form = sections.iter().skip(1).map(|section| &section.heading).eq(&HEADINGS);
    let (true, Ok([mut opening, mut predict, why, turn, hint, solution])) =
        (has_form, <[Section; 6]>::try_from(sections))
    else {
        bail!("a lesson has a title and then the headings {}", HEADINGS.join(", "));
    };
    ensure!(opening.blocks.len() > 1, "the title needs a summary and some reading under it");
    let Block::Paragraph(summary) = opening.blocks.remove(0) else {
        bail!("the summary has to be a paragraph");
    };
    let Some(Block::List(choices)) = predict.blocks.pop() else {
        bail!("Predict has to end with a list of choices");
    };
    let choices: Vec<Choice> = choices.iter().map(choice).collect::<Result<_>>()?;
    let claims = choices.iter().flat_map(|choice| expectations::parse(&choice.claim));
    let subject = claims.flatten().next().context("no choice ends with a goal in backticks")?;
    let start = setup(&predict, Setup::default());
    Ok(Lesson {
        title: opening.heading,
        summary: summary.to_string(),
        reading: opening.blocks,
        question: predict.blocks,
        choices,
        crawler: subject.crawler.token().to_owned(),
        url: subject.target.typed().to_owned(),
        why: why.blocks,
        exercise: Exercise {
            goals: turn.files.get("goals").context("Your turn has no `goals` block")?.clone(),
            task: turn.blocks,
            hint: hint.blocks,
            solution: Some(setup(&solution, start.clone())),
            solution_note: solution.blocks,
            start,
        },
        ..Lesson::default()
    })
}

fn items(blocks: &[Block]) -> impl Iterator<Item = &Sentence> {
    blocks.iter().flat_map(|block| match block {
        Block::List(items) => items.as_slice(),
        _ => &[],
    })
}

/// ``[x] Allowed `allow Slurp /a` ``
fn choice(item: &Sentence) -> Result<Choice> {
    let (text, claim) = match item.0.as_slice() {
        [Part::Text(text)] => (text, String::new()),
        [Part::Text(text), Part::Code(claim)] => (text, claim.clone()),
        _ => bail!("the choice “{item}” has to be plain words, then a goal in backticks"),
    };
    let right = text.strip_prefix("[x]");
    let label = right.or(text.strip_prefix("[ ]")).context("a choice starts with [x] or [ ]")?;
    Ok(Choice { label: label.trim().to_owned(), claim, is_right: right.is_some() })
}

/// A section's files, over those that it leaves as they are.
fn setup(section: &Section, before: Setup) -> Setup {
    let file = |name, before| section.files.get(name).cloned().unwrap_or(before);
    Setup {
        robots: file("robots", before.robots),
        html: file("html", before.html),
        headers: file("headers", before.headers),
        status: file("status", before.status).trim().to_owned(),
    }
}
