//! A robots.txt goes byte for byte, as long as that is what its editor holds.

use robots_matcher::{Content, Key, Line, RobotsTxt};
use robots_report::sentence::count;
use robots_report::{secrets, surprises};

use super::{Caution, Choices};
use crate::{Bytes, Field, Omission};

/// No word of a remark is longer, and most keys and tokens are.
const LONGEST_WORD: usize = 24;

pub(super) fn robots_txt(
    field: Field,
    bytes: &Bytes,
    choices: Choices,
    cautions: &mut Vec<Caution>,
) -> Bytes {
    let found = secrets::find(bytes);
    cautions.extend(Omission::first_of(field, bytes, &found).map(Caution::Secret));
    let robots = RobotsTxt::parse(bytes);
    let mut secret_lines = found.iter().filter(|it| it.secret.is_whole_line()).peekable();
    let mut unread = unread_lines(&robots);
    unread.retain(|line| {
        while secret_lines.next_if(|it| it.range.end <= line.span.start as usize).is_some() {}
        secret_lines.peek().is_none_or(|it| it.range.start > line.span.start as usize)
    });
    if let Some(first) = unread.first() {
        cautions.push(Caution::Unread { field, first: first.number, count: unread.len() });
    }
    let kept = secrets::remove(bytes, &found);
    if unread.is_empty() || choices.unread_lines { kept.into() } else { without_unread(&kept) }
}

/// A comment stands for each run, so that the reader knows, and no blank line ends a group.
fn without_unread(bytes: &[u8]) -> Bytes {
    let unread = unread_lines(&RobotsTxt::parse(bytes));
    let (mut kept, mut position) = (Vec::new(), 0);
    for run in unread.chunk_by(|line, next| line.number + 1 == next.number) {
        kept.extend_from_slice(&bytes[position..run[0].span.start as usize]);
        kept.extend(format!("# {} left out", count(run.len(), "line")).bytes());
        position = run[run.len() - 1].span.end as usize;
    }
    kept.extend_from_slice(&bytes[position..]);
    kept.into()
}

/// Those that are no field that we know, no slip for one, and nothing plainly harmless.
fn unread_lines(robots: &RobotsTxt) -> Vec<Line> {
    let is_known = |line: &Line| line.field().is_some_and(|field| field.key != Key::Unknown);
    let has_fields = robots.lines().any(|line| is_known(&line));
    let is_about_line = |it: &robots_report::Surprise| !it.kind.is_about_whole_file();
    let mut slips = Vec::from_iter(surprises(robots).filter(is_about_line).map(|it| it.line));
    slips.sort_unstable();
    let is_read = |line: &Line| {
        let end = line.comment.map_or(line.span.end, |comment| comment.start);
        let text = &robots.bytes()[line.span.start as usize..end as usize];
        line.content == Content::Empty
            || is_known(line)
            || slips.binary_search(&line.number).is_ok()
            || (has_fields && is_harmless(String::from_utf8_lossy(text).trim()))
    };
    robots.other_lines().filter(|line| !is_read(line)).collect()
}

/// A remark in words, a row of dashes, a stray path, or a field with a path or a small number.
fn is_harmless(text: &str) -> bool {
    let is_path = |text: &str| {
        text.starts_with(['/', '*']) && !text.contains(|it: char| it.is_whitespace() || it == '=')
    };
    let is_remark = |text: &str| {
        let is_wordy = |it: char| it.is_alphabetic() || " \t.,'!?()-*/".contains(it);
        text.chars().all(is_wordy)
            && text.split(' ').all(|word| word.chars().count() <= LONGEST_WORD)
    };
    match text.split_once(':').map(|(name, value)| (name, value.trim())) {
        Some((name, value)) => {
            is_remark(name) && (is_path(value) && !value.starts_with("//") || value.len() <= 3)
        }
        None => is_path(text) || is_remark(text) || !text.contains(char::is_alphanumeric),
    }
}
