//! Compiles the Allow and Disallow lines of the chosen groups.

use memchr::{memchr, memchr_iter, memmem, memrchr};

use crate::Verdict;
use crate::dialect::{Dialect, Escapes, Precedence};
use crate::escapes::Side;
use crate::line::{Key, Span};
use crate::pattern::Pattern;
use crate::record::{Record, Shape};

/// How many of a pattern's stars are tried as the start of the query. Each costs a copy.
const QUERY_VARIANT_LIMIT: usize = 8;

/// A rule as one crawler applies it. One line can give more than one: see [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'p> {
    /// Its place in [`Policy::rules`](crate::Policy::rules).
    pub index: usize,
    pub verdict: Verdict,
    pub line: u32,
    pub pattern: Pattern<'p>,
    /// The length that the longest match compares.
    pub length: u32,
    /// Of two matching rules of one policy, the one with the higher priority decides.
    pub priority: u64,
    pub origin: Origin,
}

/// Where a rule's pattern comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Written,
    /// The folder that Google allows along with its `index.html`.
    IndexPage,
    /// Yandex's `Disallow:` with no value, which acts as `Allow: /`.
    EmptyDisallow,
    /// The written pattern for when a star covers the `?`, after which `%2F` equals `/`.
    InQuery,
}

/// The rules of a policy. Patterns that need no rewriting stay in the file.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub compiled: Vec<Compiled>,
    rewritten: Vec<u8>,
    dialect: Dialect,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Compiled {
    text: Span,
    head_length: u32,
    length: u32,
    pub line: u32,
    pub verdict: Verdict,
    pub origin: Origin,
    is_anchored: bool,
    is_rewritten: bool,
}

impl Rules {
    pub fn new(dialect: Dialect, capacity: usize) -> Self {
        Self { compiled: Vec::with_capacity(capacity), rewritten: Vec::new(), dialect }
    }

    pub fn get<'p>(&'p self, file: &'p [u8], index: usize) -> Rule<'p> {
        let rule = &self.compiled[index];
        let Compiled { verdict, line, length, origin, .. } = *rule;
        let (pattern, priority) = (self.pattern(file, rule), self.priority(index));
        Rule { index, verdict, line, pattern, length, priority, origin }
    }

    #[inline]
    pub fn pattern<'p>(&'p self, file: &'p [u8], rule: &Compiled) -> Pattern<'p> {
        let text = &(if rule.is_rewritten { &self.rewritten } else { file })[rule.text.range()];
        Pattern { text, head_length: rule.head_length as usize, is_anchored: rule.is_anchored }
    }

    /// Length, then Allow, then a written rule before an empty one, then the earlier. Never zero.
    #[inline]
    pub fn priority(&self, index: usize) -> u64 {
        let earlier = (1 << 30) - 1 - index as u64;
        if self.dialect.precedence == Precedence::First {
            return earlier;
        }
        let rule = &self.compiled[index];
        u64::from(rule.length) << 32
            | u64::from(rule.verdict == Verdict::Allow) << 31
            | u64::from(rule.origin != Origin::EmptyDisallow) << 30
            | earlier
    }

    #[inline]
    pub fn add(&mut self, file: &[u8], record: &Record) {
        let length = record.value.len() as u32;
        let rule = Compiled {
            text: record.value,
            head_length: length,
            length,
            line: record.line,
            verdict: if record.key == Key::Allow { Verdict::Allow } else { Verdict::Disallow },
            origin: Origin::Written,
            is_anchored: false,
            is_rewritten: false,
        };
        if length == 0 {
            return self.add_empty(rule);
        }
        if record.shape == Shape::Plain && !self.dialect.matches_anywhere {
            self.compiled.push(rule);
        } else {
            self.add_with_operators(file, rule, record.shape);
        }
        if rule.verdict == Verdict::Allow && self.dialect.index_page_allows_folder {
            self.add_index_folder(file);
        }
    }

    fn add_empty(&mut self, rule: Compiled) {
        if rule.verdict == Verdict::Disallow && self.dialect.empty_disallow_allows {
            let rule = Compiled { verdict: Verdict::Allow, origin: Origin::EmptyDisallow, ..rule };
            let rule = self.rewrite(rule, b"/");
            self.push_measured(&[], rule);
        }
    }

    fn add_with_operators(&mut self, file: &[u8], mut rule: Compiled, shape: Shape) {
        rule.is_anchored = self.dialect.has_wildcards && file[rule.text.range()].ends_with(b"$");
        rule.text.end -= u32::from(rule.is_anchored);
        if shape != Shape::Escapes && !self.dialect.matches_anywhere {
            return self.push_measured(file, rule);
        }
        let start = self.rewritten.len();
        self.rewritten.extend(self.dialect.matches_anywhere.then_some(b'*'));
        self.dialect.canonicalise(&file[rule.text.range()], Side::Pattern, &mut self.rewritten);
        let text = (start..self.rewritten.len()).into();
        self.push_measured(file, Compiled { text, is_rewritten: true, ..rule });
        if self.dialect.escapes == Escapes::Unreserved && self.dialect.has_wildcards {
            self.add_query_variants(file);
        }
    }

    /// `/*%2F` has to match `/?next=%2F`, whose canonical form is `/?next=/`. So for each star that
    /// could cover the `?` there is a variant in which it does.
    fn add_query_variants(&mut self, file: &[u8]) {
        let Some(&rule) = self.compiled.last() else { return };
        let text = self.pattern(file, &rule).text;
        let escape = |code: &[u8]| memmem::rfind(text, code);
        let Some(last_escape) = escape(b"%2F").max(escape(b"%3A")) else { return };
        let text = text.to_vec();
        for star in memchr_iter(b'*', &text[..last_escape]).take(QUERY_VARIANT_LIMIT) {
            let mut variant = text[..=star].to_vec();
            self.dialect.canonicalise(&[b"?", &text[star..]].concat(), Side::Pattern, &mut variant);
            let variant = self.rewrite(Compiled { origin: Origin::InQuery, ..rule }, &variant);
            self.compiled.push(variant);
        }
    }

    fn add_index_folder(&mut self, file: &[u8]) {
        let Some(&rule) = self.compiled.last() else { return };
        let text = self.pattern(file, &rule).text;
        if let Some(slash) = memrchr(b'/', text)
            && text[slash..].starts_with(b"/index.htm")
        {
            let text = Span { end: rule.text.start + slash as u32 + 1, ..rule.text };
            let folder = Compiled { text, is_anchored: true, origin: Origin::IndexPage, ..rule };
            self.push_measured(file, folder);
        }
    }

    fn rewrite(&mut self, rule: Compiled, text: &[u8]) -> Compiled {
        let start = self.rewritten.len();
        self.rewritten.extend(text);
        Compiled { text: (start..self.rewritten.len()).into(), is_rewritten: true, ..rule }
    }

    fn push_measured(&mut self, file: &[u8], mut rule: Compiled) {
        let text = self.pattern(file, &rule).text;
        let first_star = if self.dialect.has_wildcards { memchr(b'*', text) } else { None };
        rule.head_length = first_star.unwrap_or(text.len()) as u32;
        rule.length = match self.dialect.precedence {
            Precedence::LongestWithoutOperators => {
                text.iter().filter(|&&it| it != b'*').count() as u32
            }
            _ => text.len() as u32 + u32::from(rule.is_anchored),
        };
        self.compiled.push(rule);
    }
}
