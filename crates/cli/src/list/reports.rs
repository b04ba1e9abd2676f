//! `--report` and `--fold`: a list summed up.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use robots_audit::export::{self, Record, markdown, write_records};
use robots_audit::list::{CheckedList, Folder, Folding};
use robots_report::{Sentence, crawler_name, say};

use super::grid;
use crate::options::Format;
use crate::{check, output};

#[derive(Clone, Copy, ValueEnum)]
pub enum Report {
    /// The blocked share of each folder
    Folders,
    /// How many URLs each rule decides
    Rules,
    /// The query parameters that multiply URLs, and what Clean-param does about them
    Parameters,
}

pub fn write(list: &CheckedList, args: &check::Args) -> Result<()> {
    let is_open = |folder: &Folder| folder.depth < args.list.depth;
    match args.list.report {
        Some(Report::Folders) => by_crawler(list, args.format, |it| list.folders(it, &is_open)),
        Some(Report::Rules) => by_crawler(list, args.format, |crawler| list.rules(crawler)),
        Some(Report::Parameters) => {
            let urls = list.dynamic_urls();
            grid::write(args.format, &urls.parameters())?;
            urls.cleaning().inspect(|cleaning| grid::note(&cleaning.sentence()));
            Ok(())
        }
        None => folding(&list.dynamic_urls().fold(&args.list.fold), args.format),
    }
}

/// People get a table for each crawler, and programs one with a `crawler` column.
fn by_crawler<R: Record>(
    list: &CheckedList,
    format: Format,
    records: impl Fn(usize) -> Vec<R>,
) -> Result<()> {
    if matches!(format, Format::Json | Format::Csv) {
        let all: Vec<R> = (0..list.checkers().len()).flat_map(records).collect();
        return grid::write(format, &all);
    }
    for (position, checker) in list.checkers().iter().enumerate() {
        let name = say!("For {}:", crawler_name(checker.crawler()));
        let gap = if position > 0 { "\n" } else { "" };
        writeln!(std::io::stdout(), "{gap}{}\n", paragraph(&name, format))?;
        grid::write(format, &records(position))?;
    }
    Ok(())
}

fn folding(folding: &Folding, format: Format) -> Result<()> {
    match format.data() {
        Some(export::Format::Json) => output::json(folding),
        Some(export::Format::Csv) => {
            Ok(write_records(export::Format::Csv, output::data(), std::slice::from_ref(folding))?)
        }
        _ => {
            let mut out = output::data();
            for sentence in folding.sentences() {
                writeln!(out, "{}\n", paragraph(&sentence, format))?;
            }
            for line in &folding.disallow_lines {
                writeln!(out, "    {line}")?;
            }
            Ok(out.flush()?)
        }
    }
}

fn paragraph(sentence: &Sentence, format: Format) -> String {
    if format == Format::Markdown { markdown::sentence(sentence) } else { sentence.to_string() }
}
