//! What a fix would do, for the person who has to consent to it.

use std::ops::Range;

use robots_page::{Page, Ruling};
use robots_report::sentence::count;
use robots_report::{Sentence, say};

use super::audience::name_list;
use super::fixing::effect;
use super::page::search_crawlers;
use super::protocol::Proposal;
use super::{Document, Subject};
use crate::compare::Budget;
use crate::edit::{Edit, apply, is_line_end, quoted_lines};

const MOST_EXAMPLES: usize = 6;
const MOST_LINES: usize = 12;

/// How much of a long line is shown on either side of an edit, in bytes.
const CONTEXT: usize = 60;

/// `edits` are in order. `None` if there are none.
pub(super) fn propose(
    subject: &Subject,
    document: Document,
    edits: &[Edit],
    is_tidy: bool,
) -> Option<(Proposal, Vec<u8>)> {
    let old = subject.text(document);
    let new = apply(old, edits);
    let (start, end) = (edits.first()?.start as usize, edits.last()?.end as usize);
    let (is_harmless, mut effects) = match document {
        Document::Robots => {
            let comparison = effect(old, &new, &mut Budget::default());
            let effects = Some(comparison.preview(MOST_EXAMPLES)).filter(|it| !it.is_empty());
            let none = || vec![say!("Proved: no URL changes verdict for any crawler.")];
            (comparison.is_harmless(), effects.unwrap_or_else(none))
        }
        _ => (false, page_effects(subject, document, &String::from_utf8_lossy(&new))),
    };
    let mut lines = changed_lines(old, edits);
    if lines.len() > MOST_LINES {
        effects.push(say!(
            "The edit has {} that are not shown.",
            count(lines.len() - MOST_LINES, "more line")
        ));
        lines.truncate(MOST_LINES);
    }
    let replacement = new[start..new.len() - (old.len() - end)].to_vec();
    Some((
        Proposal { is_safe: is_tidy && is_harmless, document, start, end, lines, effects },
        replacement,
    ))
}

fn page_effects(subject: &Subject, document: Document, text: &str) -> Vec<Sentence> {
    type Restriction = (fn(&Ruling) -> bool, &'static str);
    const RESTRICTIONS: [Restriction; 4] = [
        (|it| it.noindex().is_some(), "show the page in search"),
        (|it| it.nofollow().is_some(), "follow its links"),
        (|it| it.nosnippet().is_some(), "show a snippet of it"),
        (|it| it.noarchive().is_some(), "keep a cached copy"),
    ];
    let old = Page::read(subject.html, subject.headers);
    let new = match document {
        Document::Html => Page::read(text, subject.headers),
        _ => Page::read(subject.html, text),
    };
    let (crawlers, mut effects) = (search_crawlers(), Vec::new());
    for (holds, deed) in RESTRICTIONS {
        for (becomes, words) in [(true, "may **no longer**"), (false, "may **now**")] {
            let is_restricted = |page: &Page, crawler| holds(&page.ruling(crawler, subject.now));
            let changed = name_list(crawlers.iter().filter(|it| {
                is_restricted(&new, it) == becomes && is_restricted(&old, it) != becomes
            }));
            if !changed.is_empty() {
                effects.push(say!("{} {} {}.", changed, say!(words), deed));
            }
        }
    }
    if effects.is_empty() {
        effects
            .push(say!("As we read the page, whether it is indexed and followed stays the same."));
    }
    effects
}

/// Each stretch of lines that the edits touch: as it is, then as it would be.
fn changed_lines(old: &[u8], edits: &[Edit]) -> Vec<(bool, String)> {
    let mut lines = Vec::new();
    for hunk in
        edits.chunk_by(|edit, next| surroundings(old, next).start < surroundings(old, edit).end)
    {
        let range = surroundings(old, &hunk[0]).start..surroundings(old, &hunk[hunk.len() - 1]).end;
        let offset = range.start as u32;
        let shifted = hunk.iter().map(|it| Edit {
            start: it.start - offset,
            end: it.end - offset,
            text: it.text.clone(),
        });
        let edited = apply(&old[range.clone()], &Vec::from_iter(shifted));
        for (is_new, text) in [(false, &old[range]), (true, &edited)] {
            lines.extend(quoted_lines(text).map(|line| (is_new, line)));
        }
    }
    lines
}

fn surroundings(old: &[u8], edit: &Edit) -> Range<usize> {
    let (before, after) = (&old[..edit.start as usize], &old[edit.end as usize..]);
    let reach = |bytes: &mut dyn Iterator<Item = &u8>| {
        bytes.take(CONTEXT).take_while(|it| !is_line_end(it)).count()
    };
    let opens_line = |offset: u32| old[..offset as usize].last().is_none_or(is_line_end);
    let is_whole_lines =
        opens_line(edit.start) && opens_line(edit.end) && edit.text.last().is_none_or(is_line_end);
    let tail = if is_whole_lines { 0 } else { reach(&mut after.iter()) };
    before.len() - reach(&mut before.iter().rev())..edit.end as usize + tail
}
