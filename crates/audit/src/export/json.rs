//! JSON that is safe to print. The format itself escapes ESC, but not the controls from U+007F on,
//! which terminals also obey, or those that turn the direction of text.

use std::io::{self, Write};

use robots_report::sentence::is_invisible;

/// A writer for `serde_json` that spells those characters as `\uXXXX`. The value stays the same.
pub struct PrintableJson<W>(pub W);

impl<W: Write> Write for PrintableJson<W> {
    /// `serde_json` writes whole characters, and any outside ASCII stand within a string.
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match bytes.iter().fold(0, |highest, byte| highest.max(*byte)) {
            ..0x7F => self.0.write_all(bytes),
            _ => self.escape(&String::from_utf8_lossy(bytes)),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<W: Write> PrintableJson<W> {
    fn escape(&mut self, text: &str) -> io::Result<()> {
        let mut written = 0;
        for (offset, character) in text.char_indices().filter(|(_, it)| is_invisible(*it)) {
            write!(self.0, "{}\\u{:04x}", &text[written..offset], u32::from(character))?;
            written = offset + character.len_utf8();
        }
        self.0.write_all(&text.as_bytes()[written..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_read_back_the_same() {
        let (text, mut json) = ("é\u{9B}2J\u{1B}\\\u{202E}ü", Vec::new());
        serde_json::to_writer(PrintableJson(&mut json), text).unwrap();
        assert_eq!(str::from_utf8(&json).unwrap(), r#""é\u009b2J\u001b\\\u202eü""#);
        assert_eq!(serde_json::from_slice::<String>(&json).unwrap(), text);
    }
}
