//! A summary as Markdown, for a pull request.

use std::io::{self, Write};

use super::{Section, Summary};
use crate::export::markdown::{code, sentence};
use crate::export::{Cell, Table, TableFormat};

impl Summary {
    /// How many sections, and rows in each, a comment on a pull request has room for.
    pub const MARKDOWN_ROWS: usize = 50;

    pub(super) fn write_markdown(&self, title: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "## {title}\n\n{}\n", sentence(&self.headline))?;
        for warning in &self.warnings {
            writeln!(out, "> **Warning.** {}\n", sentence(warning))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}\n", sentence(note)))?;
        self.sections.iter().try_for_each(|section| write_section(section, out))?;
        self.footnotes.iter().try_for_each(|note| writeln!(out, "{}\n", sentence(note)))
    }
}

fn write_section(section: &Section, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "### {}\n", sentence(&section.title))?;
    let width = 3 + usize::from(section.rows.iter().any(|row| !row.remark.is_empty()));
    let headers = [&section.subject, "Before", "Now", "Note"];
    let mut table = Table::new(TableFormat::Markdown, &mut *out, &headers[..width])?;
    for row in &section.rows {
        table.row(
            &[&row.subject, &row.before, &row.after, &row.remark].map(Cell::Sentence)[..width],
        )?;
    }
    writeln!(table.finish()?)?;
    if !section.rest.is_empty() {
        writeln!(out, "{}\n", sentence(&section.rest))?;
    }
    if !section.crawlers.is_empty() {
        let names: Vec<_> = section.crawlers.iter().map(|name| code(name)).collect();
        writeln!(
            out,
            "<details><summary>Crawlers</summary>\n\n{}\n\n</details>\n",
            names.join(", ")
        )?;
    }
    Ok(())
}
