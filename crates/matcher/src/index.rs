//! Narrows a policy's rules to those that could match a path, for callers with many paths.
//!
//! Rules are bucketed by a hash of their literal head. A lookup hashes the path eight bytes at a
//! time and probes only the lengths at which some head ends. Wildcard rules that share a head are
//! sifted by the pairs of bytes that they need. Both steps can let a rule through that does not
//! match, and neither drops one that does.

use wide::u32x4;

use crate::pattern::Pattern;

const WORD: usize = 8;
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

/// In [`Index::ends`]: some head goes on past this word.
const CONTINUES: u16 = 1 << WORD;

#[derive(Clone, Debug)]
pub(crate) struct Index {
    shift: u32,
    /// By the hash of a run of whole words: bit `n` says that a head ends `n` bytes further on.
    ends: Vec<u16>,
    /// By the hash of a head: where its rules start in `entries`.
    buckets: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    rule: u32,
    needs: Pairs,
}

/// A set of pairs of neighbouring bytes, hashed to 128 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pairs([u32; 4]);

/// Looking a bit up keeps the set in one vector register, which shifting does not.
static SINGLE_BITS: [[u32; 4]; 256] = {
    let (mut table, mut hash) = ([[0; 4]; 256], 0);
    while hash < 256 {
        table[hash][hash % 128 / 32] = 1 << (hash % 32);
        hash += 1;
    }
    table
};

impl Index {
    pub fn new<'p>(patterns: impl ExactSizeIterator<Item = Pattern<'p>>) -> Self {
        let slots = (patterns.len() * 2).next_power_of_two().max(256);
        let mut index = Self {
            shift: 64 - slots.trailing_zeros(),
            ends: vec![0; slots],
            buckets: vec![0; slots + 1],
            entries: vec![Entry::default(); patterns.len()],
        };
        let placed: Vec<_> = patterns.map(|pattern| index.note(pattern)).collect();
        let mut total = 0;
        for bucket in &mut index.buckets {
            total += *bucket;
            *bucket = total;
        }
        for (rule, (slot, needs)) in placed.into_iter().enumerate().rev() {
            let bucket = &mut index.buckets[slot as usize];
            *bucket -= 1;
            index.entries[*bucket as usize] = Entry { rule: rule as u32, needs };
        }
        index
    }

    /// Calls `visit` with every rule that matches `path`, and with few that do not.
    #[inline]
    pub fn for_each_candidate(&self, path: &[u8], mut visit: impl FnMut(usize)) {
        let (mut pairs_in_path, mut has_pairs) = (Pairs::default(), false);
        let mut hash = MULTIPLIER;
        for start in (0..=path.len()).step_by(WORD) {
            let rest = &path[start..];
            let (word, ends) = (first_word(rest), self.ends[self.slot(hash)]);
            let mut lengths = ends & ((2 << rest.len().min(WORD - 1)) - 1);
            while lengths != 0 {
                let slot = self.slot(mix_tail(hash, word, lengths.trailing_zeros() as usize));
                lengths &= lengths - 1;
                let bucket =
                    &self.entries[self.buckets[slot] as usize..self.buckets[slot + 1] as usize];
                if !has_pairs && bucket.iter().any(|entry| entry.needs != Pairs::default()) {
                    pairs_in_path.add(path);
                    has_pairs = true;
                }
                let absent = !u32x4::from(pairs_in_path.0);
                for entry in bucket {
                    if u32x4::from(entry.needs.0) & absent == u32x4::ZERO {
                        visit(entry.rule as usize);
                    }
                }
            }
            if ends & CONTINUES == 0 {
                break;
            }
            hash = mix(hash, word);
        }
    }

    /// Marks the way to a pattern's bucket, counts it there, and returns the bucket and its needs.
    fn note(&mut self, pattern: Pattern) -> (u32, Pairs) {
        let (words, tail) = pattern.head().as_chunks::<WORD>();
        let mut hash = MULTIPLIER;
        for word in words {
            let slot = self.slot(hash);
            self.ends[slot] |= CONTINUES;
            hash = mix(hash, u64::from_le_bytes(*word));
        }
        let slot = self.slot(hash);
        self.ends[slot] |= 1 << tail.len();
        let bucket = self.slot(mix_tail(hash, first_word(tail), tail.len()));
        self.buckets[bucket] += 1;
        let mut needs = Pairs::default();
        pattern.pieces().for_each(|piece| needs.add(piece));
        (bucket as u32, needs)
    }

    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (hash >> self.shift) as usize
    }
}

impl Pairs {
    #[inline]
    fn add(&mut self, text: &[u8]) {
        let Some((&first, rest)) = text.split_first() else { return };
        let (mut set, mut previous) = (u32x4::from(self.0), first);
        for &byte in rest {
            set |=
                u32x4::from(SINGLE_BITS[usize::from(previous.wrapping_mul(9).wrapping_add(byte))]);
            previous = byte;
        }
        self.0 = set.to_array();
    }
}

#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(MULTIPLIER)
}

/// Mixes in the first `length` bytes of `word`, with a marker bit so that lengths differ.
#[inline]
fn mix_tail(hash: u64, word: u64, length: usize) -> u64 {
    let marker = 1 << (8 * length);
    mix(hash, word & (marker - 1) | marker)
}

/// Up to eight bytes, padded with zeros.
#[inline]
fn first_word(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(word) => u64::from_le_bytes(*word),
        None => text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
