//! Brings patterns and paths to one spelling, in which equal means byte for byte equal.

use std::borrow::Cow;

use wide::u8x16;

use crate::dialect::{Dialect, Escapes};

/// Stands for a literal `*` where `%2A` can put one in a pattern, so that `*` there is always the
/// wildcard. No pattern can hold a line end, and `%0A` is never decoded.
const LITERAL_STAR: u8 = b'\n';

/// Whose bytes are being rewritten: in a pattern `*` is an operator.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Pattern,
    Path,
}

impl Dialect {
    /// A path in the spelling that compiled patterns use. Allocates only if it has to change.
    #[inline]
    pub fn canonical_path<'p>(&self, path: &'p [u8]) -> Cow<'p, [u8]> {
        if self.escapes == Escapes::NeverDecoded || !may_change(path) {
            return Cow::Borrowed(path);
        }
        let mut canonical = Vec::with_capacity(path.len());
        self.canonicalise(path, Side::Path, &mut canonical);
        Cow::Owned(canonical)
    }

    /// The reverse of [`canonical_path`](Self::canonical_path): text for a URL.
    pub fn spell(&self, canonical: &[u8]) -> Vec<u8> {
        let decodes_all = !matches!(self.escapes, Escapes::NeverDecoded | Escapes::Unreserved);
        let mut path = Vec::with_capacity(canonical.len());
        for (position, &byte) in canonical.iter().enumerate() {
            let needs_escape = match byte {
                b'%' => hex_pair(&canonical[position + 1..])
                    .is_some_and(|code| !self.keeps_escape(code, &canonical[position + 3..])),
                _ => !byte.is_ascii_graphic() || b"\"#<>\\`{}".contains(&byte),
            };
            if byte == LITERAL_STAR && self.has_literal_stars() {
                path.push(b'*');
            } else if decodes_all && needs_escape {
                push_escape(byte, &mut path);
            } else {
                path.push(byte);
            }
        }
        path
    }

    pub(crate) fn canonicalise(&self, text: &[u8], side: Side, output: &mut Vec<u8>) {
        let encodes_non_ascii = matches!(self.escapes, Escapes::NeverDecoded | Escapes::Unreserved);
        let star = if self.has_literal_stars() { LITERAL_STAR } else { b'*' };
        output.reserve(text.len());
        let mut in_query = false;
        let mut rest = text;
        while let [byte, tail @ ..] = rest {
            rest = tail;
            in_query |= *byte == b'?';
            match (byte, (*byte == b'%').then(|| hex_pair(tail)).flatten()) {
                (b'%', Some(code)) => {
                    rest = &tail[2..];
                    if !self.decodes(code, rest, in_query) {
                        push_escape(code, output);
                    } else {
                        output.push(if code == b'*' { star } else { code });
                    }
                }
                (b'*', _) if side == Side::Path => output.push(star),
                (0x80.., _) if encodes_non_ascii => push_escape(*byte, output),
                _ => output.push(*byte),
            }
        }
    }

    fn has_literal_stars(&self) -> bool {
        self.has_wildcards && self.escapes != Escapes::NeverDecoded
    }

    fn decodes(&self, code: u8, following: &[u8], in_query: bool) -> bool {
        match self.escapes {
            Escapes::NeverDecoded => false,
            Escapes::Unreserved => {
                code.is_ascii_alphanumeric()
                    || b"-._~*$".contains(&code)
                    || (in_query && matches!(code, b':' | b'/'))
            }
            _ => !self.keeps_escape(code, following),
        }
    }

    /// In the dialects that decode nearly everything. `%252F` stays, or it would turn into `%2F`.
    fn keeps_escape(&self, code: u8, following: &[u8]) -> bool {
        let is_kept = |code| {
            matches!(code, b'/' | LITERAL_STAR)
                || (code == b'?' && self.escapes == Escapes::DecodedExceptSlashAndQuestionMark)
        };
        let is_kept_or_percent = |code| code == b'%' || is_kept(code);
        is_kept(code) || (code == b'%' && hex_pair(following).is_some_and(is_kept_or_percent))
    }
}

/// Whether a path holds a `%`, a `*` or a byte outside ASCII.
#[inline]
fn may_change(path: &[u8]) -> bool {
    let Some(last) = path.last_chunk::<16>() else {
        return path.iter().any(|byte| matches!(byte, b'%' | b'*' | 0x80..));
    };
    let marks = |chunk: &[u8; 16]| {
        let bytes = u8x16::from(*chunk);
        bytes | bytes.simd_eq(u8x16::splat(b'%')) | bytes.simd_eq(u8x16::splat(b'*'))
    };
    path.as_chunks().0.iter().fold(marks(last), |all, chunk| all | marks(chunk)).to_bitmask() != 0
}

#[inline]
fn hex_pair(text: &[u8]) -> Option<u8> {
    let digit = |position: usize| char::from(*text.get(position)?).to_digit(16);
    Some((digit(0)? * 16 + digit(1)?) as u8)
}

fn push_escape(byte: u8, output: &mut Vec<u8>) {
    let digit = |value: u8| b"0123456789ABCDEF"[usize::from(value)];
    output.extend([b'%', digit(byte >> 4), digit(byte & 15)]);
}
