//! `robots check --all`: every crawler on one URL, for a terminal.

use std::io::{self, Write};

use robots_matcher::{Crawler, Purpose, RobotsTxt};
use robots_report::Target;
use robots_report::overview::Overview;

use super::text::write_steps;
use crate::output::{BOLD, DIM, styled, tone};

/// The names in the file that address no known crawler.
pub fn names_only_in(robots: &RobotsTxt) -> Vec<Crawler> {
    let sections = Overview::new(robots, &Target::raw("/"), "").sections.into_iter();
    let rows = sections.filter(|it| it.purpose == Purpose::Unknown).flat_map(|it| it.rows);
    rows.map(|row| Crawler::named(&row.token)).collect()
}

pub fn write(out: &mut impl Write, overview: &Overview) -> io::Result<()> {
    for remark in &overview.summary {
        let style = tone(remark.tone);
        writeln!(out, "{style}{}{style:#} {}", remark.tone.symbol(), styled(&remark.sentence))?;
    }
    if !overview.disagreements.is_empty() {
        writeln!(out, "\n{BOLD}Same group, different verdicts{BOLD:#}")?;
        write_steps(out, &overview.disagreements)?;
    }
    for section in &overview.sections {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", section.title)?;
        let width = section.rows.iter().map(|row| row.verdict.len()).max().unwrap_or(0);
        for row in &section.rows {
            let style = tone(row.tone);
            write!(
                out,
                "  {:<24}{style}{} {:width$}{style:#}",
                row.token, row.symbol, row.verdict
            )?;
            for (label, cell) in [("group", &row.group), ("rule", &row.rule), ("delay", &row.delay)]
            {
                write!(out, "  {DIM}{label}:{DIM:#} {}", styled(cell))?;
            }
            writeln!(out)?;
        }
    }
    if !overview.more.is_empty() {
        writeln!(out, "\n{}", styled(&overview.more))?;
    }
    Ok(())
}
