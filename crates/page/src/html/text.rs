//! The words that a visitor would see, with the marks that keep some of them from a crawler.

use super::elements::Context;

/// Text with the same marks throughout. White space is collapsed; the runs join with no gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextRun {
    pub text: String,
    /// Inside `class="robots-nocontent"`.
    pub is_nocontent: bool,
    /// Inside `data-nosnippet` on a `span`, `div` or `section`.
    pub is_nosnippet: bool,
}

/// Collects bytes, because the tokenizer may hand over one character in several pieces.
#[derive(Default)]
pub(super) struct TextCollector {
    runs: Vec<(Vec<u8>, (bool, bool))>,
    owes_space: bool,
}

impl TextCollector {
    pub fn push(&mut self, text: &[u8], context: Context) {
        let marks = (context.is_nocontent, context.is_nosnippet);
        for (position, word) in text.split(u8::is_ascii_whitespace).enumerate() {
            self.owes_space |= position > 0;
            if word.is_empty() {
                continue;
            }
            let needs_space = std::mem::take(&mut self.owes_space) && !self.runs.is_empty();
            if self.runs.last().is_none_or(|(_, last)| *last != marks) {
                self.runs.push((Vec::new(), marks));
            }
            if let Some((run, _)) = self.runs.last_mut() {
                run.extend(needs_space.then_some(b' '));
                run.extend_from_slice(word);
            }
        }
    }

    pub fn end_word(&mut self) {
        self.owes_space = true;
    }

    pub fn finish(self) -> Vec<TextRun> {
        let run = |(bytes, (is_nocontent, is_nosnippet)): (Vec<u8>, _)| TextRun {
            text: String::from_utf8_lossy(&bytes).into_owned(),
            is_nocontent,
            is_nosnippet,
        };
        self.runs.into_iter().map(run).collect()
    }
}
