//! Sitemaps and rotated logs often come gzipped, whatever their file is called.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::{ListError, MAX_INPUT_BYTES};

const MAGIC: &[u8] = b"\x1f\x8b";

/// The stream, inflated if it is gzip.
pub fn inflate<'r>(mut bytes: impl Read + 'r) -> io::Result<Box<dyn Read + 'r>> {
    let mut start = Vec::new();
    bytes.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start)?;
    let is_gzip = start == MAGIC;
    let whole = Cursor::new(start).chain(bytes);
    Ok(if is_gzip { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) })
}

/// The bytes, inflated if they are gzip, for callers that keep everything in memory.
pub fn inflate_within_limit(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ListError> {
    inflate_within(bytes, MAX_INPUT_BYTES)
}

fn inflate_within(bytes: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, ListError> {
    let mut inflated = Cow::Borrowed(bytes);
    if bytes.starts_with(MAGIC) {
        let mut buffer = Vec::new();
        let mut decoder = MultiGzDecoder::new(bytes);
        decoder.by_ref().take(limit as u64 / 4).read_to_end(&mut buffer)?;
        // The rest is measured before it is kept, since wasm never gives memory back.
        let rest = io::copy(&mut decoder.take(limit as u64), &mut io::sink())? as usize;
        let size = buffer.len() + rest;
        if size > limit {
            return Err(ListError::TooLarge);
        } else if rest > 0 {
            buffer = Vec::with_capacity(size);
            MultiGzDecoder::new(bytes).read_to_end(&mut buffer)?;
        }
        inflated = buffer.into();
    }
    if inflated.len() > limit { Err(ListError::TooLarge) } else { Ok(inflated) }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::read::GzEncoder;

    use super::*;

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packed = Vec::new();
        GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
        packed
    }

    #[test]
    fn joined_gzip_files_are_read_to_the_end() {
        let joined = [gzip(b"/a\n"), gzip(b"/b\n")].concat();
        assert_eq!(io::read_to_string(inflate(&joined[..]).unwrap()).unwrap(), "/a\n/b\n");
    }

    #[test]
    fn inflating_stops_at_the_limit() {
        let packed = gzip(&[b'a'; 5000]);
        assert_eq!(inflate_within(&packed, 5000).unwrap().len(), 5000);
        assert!(matches!(inflate_within(&packed, 4999), Err(ListError::TooLarge)));
    }

    #[test]
    fn a_download_that_was_cut_short_is_an_error() {
        let packed = gzip(b"/a\n/b\n");
        assert!(matches!(inflate_within(&packed[..packed.len() - 6], 99), Err(ListError::Io(_))));
    }
}
