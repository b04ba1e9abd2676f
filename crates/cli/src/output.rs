//! Writing to a terminal or a pipe. Styles are dropped when the output is no terminal.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use robots_audit::export::write_json;
use robots_report::sentence::visible;
use robots_report::{Part, Sentence, Tone, secrets};
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
const CODE: Style = AnsiColor::Cyan.on_default();

/// Buffered standard output for JSON and tables. Flush it, so that a failed write is reported.
pub fn data() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// Buffered standard output for styled text. Flush it, so that a failed write is reported.
pub fn text() -> BufWriter<AutoStream<Box<dyn Write>>> {
    // Stripping styles splits a write into many, so there is a buffer on both sides of it.
    BufWriter::new(AutoStream::new(Box::new(data()), AutoStream::choice(&io::stdout())))
}

pub fn json(value: &impl Serialize) -> Result<()> {
    Ok(write_json(data(), value)?)
}

/// Prints a remark on standard error, where it cannot spoil a table.
pub fn warn(sentence: &Sentence) {
    let style = tone(Tone::Open);
    let _ = writeln!(anstream::stderr(), "{style}warning:{style:#} {}", styled(sentence));
}

/// Text that may repeat an argument. A staging site's password has no place in a CI log.
pub fn printable(text: &str) -> String {
    visible(&secrets::conceal_in_addresses(text.as_bytes()))
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Yes => AnsiColor::Green.on_default().bold(),
        Tone::No => ERROR,
        Tone::Open => AnsiColor::Yellow.on_default().bold(),
        Tone::Neutral => BOLD,
    }
}

/// A sentence with terminal styles; without them it equals the sentence's `Display`.
pub fn styled(sentence: &Sentence) -> String {
    let mut text = String::new();
    for (index, part) in sentence.0.iter().enumerate() {
        let style = match part {
            Part::Text(_) => Style::new(),
            Part::Code(_) => CODE,
            Part::Source(..) => DIM,
            _ => BOLD,
        };
        let _ = write!(text, "{style}{}{style:#}", sentence.plain(index));
    }
    text
}
