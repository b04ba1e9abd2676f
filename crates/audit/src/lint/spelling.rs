//! Finds the word that a misspelling was meant to be.

/// Nothing longer is within reach of a field's or a directive's name.
const LONGEST_WORD: usize = 40;

/// The nearest candidate, ignoring case and punctuation. A long word may have two slips.
pub(super) fn nearest<T>(
    word: &[u8],
    candidates: impl IntoIterator<Item = (T, &'static str)>,
) -> Option<(T, &'static str)> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let word = letters(word);
    let near = candidates.into_iter().filter_map(|(meaning, name)| {
        let slips = if name.len() < 5 { 0 } else { 1 + usize::from(name.len() >= 8) };
        // Lengths rule out most candidates without the cost of a distance.
        if word.len() > name.len() + slips || word.len() + slips + 2 < name.len() {
            return None;
        }
        let distance = strsim::osa_distance(&word, &letters(name.as_bytes()));
        (distance <= slips).then_some((distance, meaning, name))
    });
    near.min_by_key(|(distance, ..)| *distance).map(|(_, meaning, name)| (meaning, name))
}

/// Whether two words differ only in case and punctuation.
pub(super) fn has_same_letters(word: &[u8], other: &str) -> bool {
    word.len() <= LONGEST_WORD && letters(word) == letters(other.as_bytes())
}

pub(super) fn contains(text: &[u8], piece: &str) -> bool {
    text.windows(piece.len()).any(|window| window.eq_ignore_ascii_case(piece.as_bytes()))
}

/// What follows `prefix`, in any letter case.
pub(super) fn after<'t>(text: &'t [u8], prefix: &str) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix.as_bytes()).then_some(rest)
}

pub(super) fn ends_with(text: &[u8], suffix: &str) -> bool {
    after(&text[text.len().saturating_sub(suffix.len())..], suffix).is_some()
}

pub(super) fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|listed| word.eq_ignore_ascii_case(listed.as_bytes()))
}

fn letters(word: &[u8]) -> String {
    let kept = word.iter().filter(|byte| byte.is_ascii_alphanumeric());
    kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}
