//! JSON that is safe to print. The format itself escapes ESC, but not the controls from U+007F on,
//! which terminals also obey, or those that turn the direction of text. Here they become `\uXXXX`.

use std::io::{self, BufWriter, Write};

use robots_report::sentence::is_invisible;
use serde::Serialize;

/// A whole document: indented, ended by a newline, and flushed.
pub fn write_json(out: impl Write, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
    let mut out = BufWriter::new(Printable(out));
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// One value, with no line end in it.
pub(super) fn write_compact_json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut json = Vec::with_capacity(512);
    serde_json::to_writer(&mut json, value)?;
    Printable(out).write_all(&json)
}

/// Takes whole characters, which is how `serde_json` writes and a `BufWriter` passes them on.
struct Printable<W>(W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = 0;
        if bytes.iter().fold(0, |highest, byte| highest.max(*byte)) >= 0x7F {
            let text = str::from_utf8(bytes).map_err(io::Error::other)?;
            let is_unsafe = |&(_, it): &(usize, char)| it >= '\x7F' && is_invisible(it);
            for (offset, character) in text.char_indices().filter(is_unsafe) {
                write!(self.0, "{}\\u{:04x}", &text[written..offset], u32::from(character))?;
                written = offset + character.len_utf8();
            }
        }
        self.0.write_all(&bytes[written..]).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_read_back_the_same() {
        let (texts, mut json) = (vec!["é\u{9B}2J\u{1B}\\\u{202E}ü"; 2000], Vec::new());
        write_json(&mut json, &texts).unwrap();
        let line = str::from_utf8(&json).unwrap().lines().nth(1999).unwrap();
        assert_eq!(line, r#"  "é\u009b2J\u001b\\\u202eü","#);
        assert_eq!(serde_json::from_slice::<Vec<String>>(&json).unwrap(), texts);
    }
}
