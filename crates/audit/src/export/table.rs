//! A table written row by row, so that its length costs no memory.

use std::borrow::Cow;
use std::io::{self, Write};

use robots_report::Sentence;
use robots_report::sentence::visible;

use super::markdown;

/// A spreadsheet runs a cell that starts with one of these, full-width forms included.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    Csv,
    Markdown,
}

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Empty,
    Text(&'a str),
    /// Syntax, or the user's own text, such as a URL.
    Code(&'a str),
    Number(u64),
    /// `true` or `false` in CSV, as in JSON; `yes` or `no` in Markdown.
    Flag(bool),
    Sentence(&'a Sentence),
}

/// Each row goes to `out` in one write; give it a buffered writer.
pub struct Table<W: Write> {
    format: TableFormat,
    out: W,
    line: Vec<u8>,
}

impl<W: Write> Table<W> {
    /// Writes the header row.
    pub fn new(format: TableFormat, out: W, headers: &[&str]) -> io::Result<Self> {
        let mut table = Self { format, out, line: Vec::new() };
        table.row(&headers.iter().copied().map(Cell::Text).collect::<Vec<_>>())?;
        if format == TableFormat::Markdown {
            writeln!(table.out, "|{}", " --- |".repeat(headers.len()))?;
        }
        Ok(table)
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        self.line.clear();
        for (position, &cell) in cells.iter().enumerate() {
            match self.format {
                TableFormat::Csv => {
                    self.line.extend((position > 0).then_some(b','));
                    push_csv(&mut self.line, cell)?;
                }
                TableFormat::Markdown => {
                    let opening = if position == 0 { "|" } else { "" };
                    write!(self.line, "{opening} {} |", as_markdown(cell).replace('|', "\\|"))?;
                }
            }
        }
        self.line.push(b'\n');
        self.out.write_all(&self.line)
    }

    /// Flushes the writer and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush()?;
        Ok(self.out)
    }
}

impl From<Option<u32>> for Cell<'_> {
    fn from(number: Option<u32>) -> Self {
        number.map_or(Self::Empty, |number| Self::Number(number.into()))
    }
}

impl From<Option<bool>> for Cell<'_> {
    fn from(flag: Option<bool>) -> Self {
        flag.map_or(Self::Empty, Self::Flag)
    }
}

fn as_markdown(cell: Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => markdown::text(text),
        Cell::Code(text) => markdown::code(text),
        Cell::Number(number) => number.to_string(),
        Cell::Flag(flag) => (if flag { "yes" } else { "no" }).to_owned(),
        Cell::Sentence(sentence) => markdown::sentence(sentence),
    }
}

fn push_csv(line: &mut Vec<u8>, cell: Cell) -> io::Result<()> {
    match cell {
        Cell::Empty => {}
        Cell::Text(text) | Cell::Code(text) => push_csv_text(line, text),
        Cell::Number(number) => write!(line, "{number}")?,
        Cell::Flag(flag) => line.extend_from_slice(if flag { b"true" } else { b"false" }),
        Cell::Sentence(sentence) => push_csv_text(line, &sentence.to_string()),
    }
    Ok(())
}

fn push_csv_text(line: &mut Vec<u8>, text: &str) {
    // No early exit, so that the compiler tests many bytes at once.
    let is_special = |byte: u8| !(b' '..=b'~').contains(&byte) | matches!(byte, b'"' | b',' | b';');
    let is_plain = !text.bytes().fold(false, |seen, byte| seen | is_special(byte));
    let text = if is_plain { Cow::Borrowed(text) } else { visible(text.as_bytes()).into() };
    let needs_quotes = !is_plain && text.contains(['"', ',', ';']);
    line.extend(needs_quotes.then_some(b'"'));
    line.extend(text.trim_start().starts_with(FORMULA_STARTS).then_some(b'\''));
    if needs_quotes {
        line.extend_from_slice(text.replace('"', "\"\"").as_bytes());
        line.push(b'"');
    } else {
        line.extend_from_slice(text.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(format: TableFormat, cells: &[Cell]) -> String {
        let mut table = Table::new(format, Vec::new(), &["a", "b"]).unwrap();
        table.row(cells).unwrap();
        String::from_utf8(table.finish().unwrap()).unwrap()
    }

    #[test]
    fn a_formula_stays_text() {
        for (cell, expected) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("\t=1", "<U+0009>=1"),
            ("=A(\"x\",1)", "\"'=A(\"\"x\"\",1)\""),
        ] {
            let text = written(TableFormat::Csv, &[Cell::Code(cell), Cell::Number(7)]);
            assert_eq!(text, format!("a,b\n{expected},7\n"));
        }
    }

    #[test]
    fn pipes_and_line_ends_stay_in_their_cell() {
        let text = written(TableFormat::Markdown, &[Cell::Code("/a|b\n"), Cell::Flag(true)]);
        assert_eq!(text, "| a | b |\n| --- | --- |\n| `/a\\|b<U+000A>` | yes |\n");
    }
}
