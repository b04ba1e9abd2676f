//! Tags and headers that do not do what their author thinks.

use robots_page::{Flaw, Page};

use super::place;
use crate::{Part, Sentence, say};

const MOST_OF_A_KIND: usize = 5;

pub(super) fn notes(page: &Page) -> Vec<Sentence> {
    let misses = page.html.near_misses.iter().take(MOST_OF_A_KIND);
    let mut notes: Vec<Sentence> = misses
        .map(|miss| {
            say!(
                "The tag on {} {}",
                Part::PageLine(miss.line),
                Sentence::fill(flaw(miss.flaw), &[])
            )
        })
        .collect();
    if let Some(line) = page.html.header_line {
        notes.push(say!(
            "{} looks like a response header, and in HTML it is only text. Give it with the response headers.",
            Part::PageLine(line)
        ));
    }
    notes.extend(page.headers.stray_lines.iter().take(MOST_OF_A_KIND).map(|(line, _)| {
        say!(
            "{} is not read, because it is not a response header such as `X-Robots-Tag: noindex`.",
            Part::HeaderLine(*line)
        )
    }));
    notes.extend(page.rules().find(|rule| rule.has_semicolon).map(|rule| {
        say!(
            "We read the semicolon on {} as a comma, but no crawler documents that. Use a comma.",
            place(rule.origin, rule.line)
        )
    }));
    notes
}

fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::PropertyForName => "has no effect: it needs `name=`, not `property=`.",
        Flaw::HttpEquivForName => "has no effect: it needs `name=\"robots\"`, not `http-equiv=`.",
        Flaw::ValueForContent => "has no effect: it needs `content=`, not `value=`.",
        Flaw::MisspeltName => "has no effect: its name has to be `robots`, or a crawler's.",
        Flaw::CurlyQuotes => "has no effect: its quotes are curly, and HTML needs straight ones.",
        Flaw::NoContent => "has no effect: it has no `content`.",
        Flaw::UnquotedList => {
            "is read only up to the first space in its `content`. Put the list in quotes."
        }
        Flaw::InTemplate => "does not count: it is inside a `<template>`.",
        Flaw::InComment => "does not count: it is inside a comment.",
    }
}
