//! `robots check --urls`.

pub mod grid;
pub mod input;
mod reports;
mod results;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use robots_audit::list::{
    CheckedList, Filter, Folder, Overview, Query, SourceOptions, Tally, UrlSource, sitemap_warning,
};
use robots_page::Page;
use robots_report::{Checker, Target};

use crate::options::Format;
use crate::{Status, check, output};
use input::Input;
use reports::Report;
use results::Results;

const HEADING: &str = "Lists";

#[derive(clap::Args)]
#[group(id = "list")]
pub struct Args {
    /// URLs from a file, or - for standard input: lines, CSV, TSV or a sitemap, plain or gzipped
    #[arg(long, help_heading = HEADING, value_name = "FILE")]
    pub urls: Option<PathBuf>,
    /// The site that ROBOTS covers; other sites' URLs are set apart [default: that of ROBOTS, or
    /// the commonest at the top of the list]
    #[arg(long, help_heading = HEADING, value_name = "URL", requires = "urls")]
    site: Option<String>,
    /// The table's URL column, by name or number [default: found by itself]
    #[arg(long, help_heading = HEADING, value_name = "NAME", requires = "urls")]
    column: Option<String>,
    /// Print only these results
    #[arg(long, help_heading = HEADING, value_name = "WHICH", value_enum, requires = "urls")]
    only: Option<Only>,
    /// Print only the URLs that contain this text
    #[arg(long, help_heading = HEADING, value_name = "TEXT", requires = "urls")]
    search: Option<String>,
    /// Sort the results, which keeps the list in memory
    #[arg(long, help_heading = HEADING, value_name = "BY", value_enum, requires = "urls")]
    sort: Option<Sort>,
    /// Print a summary in place of the results, which keeps the list in memory
    #[arg(long, help_heading = HEADING, value_name = "OF", value_enum, requires = "urls")]
    #[arg(conflicts_with_all = ["only", "search", "sort", "typed_urls"])]
    report: Option<Report>,
    /// How many levels --report folders goes down
    #[arg(long, help_heading = HEADING, value_name = "N", default_value_t = Folder::USUAL_DEPTH, requires = "report")]
    depth: usize,
    /// Show how URLs would fold together without this query parameter; repeat for several
    #[arg(long, help_heading = HEADING, value_name = "PARAMETER", requires = "urls")]
    #[arg(conflicts_with_all = ["report", "only", "search", "sort", "typed_urls"])]
    fold: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Only {
    Blocked,
    Allowed,
    /// Those that another reading of the crawler's sources would turn
    Assumed,
}

#[derive(Clone, Copy, ValueEnum)]
enum Sort {
    Url,
    /// Blocked first, then by the deciding line
    Verdict,
}

/// Opens a list for one pass.
pub fn open(path: &Path, options: &SourceOptions) -> Result<UrlSource<'static>> {
    Ok(UrlSource::open(Input::new(path, 1)?.text()?, options)?)
}

pub fn check(
    args: &check::Args,
    checkers: &[Checker],
    typed: &[Target],
    page: &Page,
) -> Result<Status> {
    let (list_args, options) = (&args.list, source_options(args));
    let Some(path) = &list_args.urls else { bail!("no list was given") };
    check::warn_once(checkers);
    let is_report = list_args.report.is_some() || !list_args.fold.is_empty();
    let (overview, tallies) = if is_report {
        let list = in_memory(open(path, &options)?, checkers)?;
        reports::write(&list, args)?;
        (list.overview().clone(), list.tallies().to_vec())
    } else if list_args.sort.is_some() {
        Results::new(args, typed, page).sorted(&in_memory(open(path, &options)?, checkers)?)?
    } else {
        Results::new(args, typed, page).streamed(path, &options, checkers)?
    };
    conclude(args, checkers, &overview, &tallies)
}

impl Args {
    fn query(&self) -> Query {
        let filter = self.only.map_or(Filter::All, |only| match only {
            Only::Blocked => Filter::Blocked,
            Only::Allowed => Filter::Allowed,
            Only::Assumed => Filter::Assumed,
        });
        let sort = self.sort.map_or(0, |sort| match sort {
            Sort::Url => Query::BY_URL,
            Sort::Verdict => Query::BY_VERDICT,
        });
        Query { filter, search: self.search.clone().unwrap_or_default(), sort, descending: false }
    }
}

fn in_memory<'r>(source: UrlSource, checkers: &[Checker<'r>]) -> Result<CheckedList<'r>> {
    let crawlers: Vec<_> = checkers.iter().map(|checker| checker.crawler().clone()).collect();
    Ok(CheckedList::read(source, checkers[0].robots(), &crawlers, usize::MAX)?)
}

fn source_options(args: &check::Args) -> SourceOptions {
    let address = args.robots.to_str().filter(|text| crate::input::is_address(text));
    SourceOptions {
        site: args.list.site.as_deref().or(address).unwrap_or_default().to_owned(),
        column: args.list.column.clone().unwrap_or_default(),
        ..SourceOptions::default()
    }
}

/// Sums up. A list with rows that could not be judged never passes as allowed.
fn conclude(
    args: &check::Args,
    checkers: &[Checker],
    overview: &Overview,
    tallies: &[Tally],
) -> Result<Status> {
    let tallied = checkers.iter().map(Checker::crawler).zip(tallies);
    if args.format == Format::Text {
        grid::write_sentences(tallied.map(|(crawler, tally)| tally.sentence(crawler)))?;
    }
    overview.notes.iter().for_each(grid::note);
    let contradiction = sitemap_warning(overview.kind, checkers, tallies);
    contradiction.into_iter().chain(overview.doubts()).for_each(|warning| output::warn(&warning));
    let is_blocked = tallies.iter().any(|tally| tally.blocked > 0);
    if let Some(strays) = overview.strays() {
        bail!("{strays}");
    } else if tallies.iter().all(|tally| tally.urls() == 0) {
        bail!("no URL is on the site that ROBOTS covers; name the list's site with --site");
    } else if !is_blocked && overview.sites.is_guessed && overview.sites.other_urls > 0 {
        bail!("the list has several sites; say with --site which one ROBOTS covers");
    }
    Ok(Status::flagged_if(is_blocked))
}
