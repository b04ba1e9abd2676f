//! `robots crawlers`.

use std::io::Write;

use anyhow::Result;
use robots_audit::export::{Cell, Table};
use robots_matcher::Profile;
use robots_matcher::crawler::COMPILED;
use serde::Serialize;

use crate::Status;
use crate::options::Format;
use crate::output::{self, BOLD};

const HEADERS: [&str; 5] = ["token", "operator", "purpose", "dialect", "obeys"];

/// List the known crawlers
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, short, value_name = "F", value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Row {
    token: &'static str,
    operator: &'static str,
    purpose: &'static str,
    dialect: &'static str,
    obeys: &'static str,
    user_agent: Option<&'static str>,
    sources: Vec<SourceRow>,
}

#[derive(Serialize)]
struct SourceRow {
    title: &'static str,
    url: Option<&'static str>,
    grade: &'static str,
    date: &'static str,
}

pub fn run(args: &Args) -> Result<Status> {
    let rows: Vec<Row> = Profile::all().map(Row::new).collect();
    match (args.format, args.format.table()) {
        (_, Some(format)) => {
            let mut table = Table::new(format, output::data(), &HEADERS)?;
            rows.iter().try_for_each(|row| table.row(&row.cells().map(Cell::Text)))?;
            table.finish()?;
        }
        (Format::Json, _) => output::json(&rows)?,
        _ => {
            let mut out = output::text();
            let line = |[token, operator, purpose, dialect, obeys]: [&str; 5]| {
                format!("{token:<24}{operator:<14}{purpose:<16}{dialect:<9}{obeys}")
            };
            writeln!(out, "{BOLD}{}{BOLD:#}", line(HEADERS))?;
            rows.iter().try_for_each(|row| writeln!(out, "{}", line(row.cells())))?;
            out.flush()?;
        }
    }
    Ok(Status::Fine)
}

impl Row {
    fn new(profile: &'static Profile) -> Self {
        let sources = profile.sources().into_iter().map(|(source, grade)| SourceRow {
            title: source.title,
            url: source.url,
            grade: grade.name(),
            date: source.date.unwrap_or(COMPILED),
        });
        Self {
            token: profile.token,
            operator: profile.operator,
            purpose: profile.purpose.name(),
            dialect: profile.dialect.value.id.name(),
            obeys: profile.obeys.value.name(),
            user_agent: profile.user_agent.value,
            sources: sources.collect(),
        }
    }

    fn cells(&self) -> [&str; 5] {
        [self.token, self.operator, self.purpose, self.dialect, self.obeys]
    }
}
