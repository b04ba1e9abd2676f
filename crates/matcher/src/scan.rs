//! The pass over the file. Tidy lines are read 32 bytes at a time; any other goes to [`Line::read`].

use wide::i8x32;

use crate::line::{self, Key, LENIENT_LINE_BYTES, Line};
use crate::record::{Record, Recorder, Shape};

const BLOCK: usize = 32;

/// Low enough that the vector of records rarely grows; real files average about 30.
const BYTES_PER_RECORD: usize = 20;

pub(crate) fn records(bytes: &[u8]) -> Vec<Record> {
    let records = Vec::with_capacity(bytes.len() / BYTES_PER_RECORD + 2);
    let mut recorder = Recorder { records, saw_blank: false };
    let mut start = line::first_line_start(bytes);
    let mut number = 1;
    while start < bytes.len() {
        let end = tidy_line(bytes, start, number, &mut recorder).unwrap_or_else(|| {
            let line = Line::read(bytes, start, number);
            recorder.push_line(bytes, &line);
            line.span.end as usize
        });
        start = line::after(bytes, end);
        number += 1;
    }
    recorder.records
}

/// Records a line of one of the usual forms and returns its end.
#[inline]
fn tidy_line(bytes: &[u8], start: usize, number: u32, recorder: &mut Recorder) -> Option<usize> {
    let block = block_at(bytes, start);
    let (key, key_length) = if opens_with(&block, b"disallow:") {
        (Key::Disallow, 9)
    } else if opens_with(&block, b"user-agent:") {
        (Key::UserAgent, 11)
    } else if opens_with(&block, b"allow:") {
        (Key::Allow, 6)
    } else if matches!(block[0], b'\n' | b'\r') {
        recorder.saw_blank = true;
        return Some(start);
    } else if block[0] == b'#' || opens_with(&block, b"sitemap:") {
        return Some(line::line_end(bytes, start));
    } else {
        return None;
    };
    let value_start = start + key_length + usize::from(block[key_length] == b' ');
    let (end, shape) = word_end(bytes, value_start);
    let ends_line = matches!(bytes.get(end), None | Some(b'\n' | b'\r'));
    (ends_line && end - start <= LENIENT_LINE_BYTES).then(|| {
        recorder.push(key, (value_start..end).into(), number, shape);
        end
    })
}

/// Finds the first byte up to `#` in ASCII order, which covers line ends, spaces and NUL.
#[inline]
fn word_end(bytes: &[u8], mut position: usize) -> (usize, Shape) {
    let (mut operators, mut escapes) = (0, 0);
    loop {
        let block: i8x32 = wide::bytemuck::cast(block_at(bytes, position));
        let equal = |byte: u8| block.simd_eq(i8x32::splat(byte as i8));
        let outside_ascii = block.to_bitmask();
        let stops = block.simd_lt(i8x32::splat(b'$' as i8)).to_bitmask() & !outside_ascii;
        let before_stop = !stops & stops.wrapping_sub(1);
        operators |= (equal(b'*') | equal(b'$')).to_bitmask() & before_stop;
        escapes |= (equal(b'%').to_bitmask() | outside_ascii) & before_stop;
        if stops != 0 {
            let shape = match (escapes, operators) {
                (0, 0) => Shape::Plain,
                (0, _) => Shape::Operators,
                _ => Shape::Escapes,
            };
            return (position + stops.trailing_zeros() as usize, shape);
        }
        position += BLOCK;
    }
}

/// The bytes from `position`, padded with line ends past the end of the file.
#[inline]
fn block_at(bytes: &[u8], position: usize) -> [u8; BLOCK] {
    let rest = &bytes[position..];
    rest.first_chunk().copied().unwrap_or_else(|| {
        let mut block = [b'\n'; BLOCK];
        block[..rest.len()].copy_from_slice(rest);
        block
    })
}

/// Compares with a lower-case key, ignoring case. With a constant key this folds to two word compares.
#[inline(always)]
fn opens_with<const N: usize>(block: &[u8; BLOCK], key: &[u8; N]) -> bool {
    let (mut wanted, mut case_bits) = ([0; 16], [0; 16]);
    for (position, byte) in key.iter().enumerate() {
        wanted[position] = *byte;
        case_bits[position] = if byte.is_ascii_lowercase() { 0x20 } else { 0 };
    }
    let text = u128::from_le_bytes(std::array::from_fn(|position| block[position]));
    (text | u128::from_le_bytes(case_bits)) & ((1 << (8 * N)) - 1) == u128::from_le_bytes(wanted)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::RobotsTxt;

    const PIECES: [&[u8]; 24] = [
        b"Disallow:",
        b"DISALLOW: ",
        b"allow: ",
        b"User-agent: ",
        b"user\ragent:",
        b"Sitemap:",
        b"Crawl-delay: 1",
        b"Disalow:",
        b"/",
        b"a-long-name-that-crosses-a-block",
        b"*",
        b"$",
        b"%",
        b"\xE9",
        b"#",
        b" ",
        b"\t",
        b"!",
        b"\0",
        b"\n",
        b"\n",
        b"\r",
        b"\r\n",
        b"\xEF\xBB\xBF",
    ];

    fn plain_records(bytes: &[u8]) -> Vec<Record> {
        let mut recorder = Recorder { records: Vec::new(), saw_blank: false };
        RobotsTxt::parse(bytes).lines().for_each(|line| recorder.push_line(bytes, &line));
        recorder.records
    }

    /// An empty value has no one position, and nothing reads it.
    fn comparable(mut records: Vec<Record>) -> Vec<Record> {
        records.iter_mut().filter(|it| it.value.is_empty()).for_each(|it| it.value = (0..0).into());
        records
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_block_scan_agrees_with_the_line_reader(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..30)) {
            let bytes = pieces.concat();
            prop_assert_eq!(comparable(records(&bytes)), comparable(plain_records(&bytes)));
        }
    }

    #[test]
    fn they_agree_on_both_sides_of_the_lenient_line_limit() {
        for length in LENIENT_LINE_BYTES - 1..=LENIENT_LINE_BYTES + 1 {
            let bytes = format!("{:a<length$}\n", "Disallow: /").into_bytes();
            assert_eq!(records(&bytes), plain_records(&bytes));
        }
    }
}
