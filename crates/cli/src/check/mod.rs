//! `robots check`.

mod table;
pub mod text;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use robots_matcher::{Crawler, DialectId, FetchStatus};
use robots_page::Page;
use robots_report::sentence::quote;
use robots_report::{Answer, Checker, Target};

use crate::options::{self, Format, PageArgs};
use crate::{Status, input, list, output};

const EXAMPLES: &str = "\
Examples:
  robots check robots.txt /shop/lamps --crawler Slurp
  robots check robots.txt https://example.com/ --all
  robots check robots.txt /offer --html page.html --headers headers.txt
  robots check https://example.com/robots.txt --urls sitemap.xml --format csv";

/// Say whether a crawler may fetch a URL, and why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A robots.txt file, - for standard input, or an http(s) address
    pub robots: PathBuf,
    /// URLs or paths [default: /]
    #[arg(value_name = "URL")]
    pub typed_urls: Vec<String>,
    /// A crawler's name or whole User-Agent header; repeat for several [default: Googlebot]
    #[arg(long = "crawler", short, value_name = "NAME")]
    crawlers: Vec<String>,
    /// Check every known crawler, and every name in the file
    #[arg(long, conflicts_with = "crawlers")]
    all: bool,
    /// Read the file under this dialect in place of the crawler's own rules
    #[arg(long, value_name = "ID", ignore_case = true, value_parser = options::dialect_parser())]
    dialect: Option<DialectId>,
    #[command(flatten)]
    pub page: PageArgs,
    /// The status with which robots.txt was served: 200 to 599, redirect-loop or no-answer
    #[arg(long, value_name = "CODE", value_parser = options::parse_status)]
    status: Option<FetchStatus>,
    #[command(flatten)]
    pub list: list::Args,
    /// Take each URL argument as a path and compare it untouched
    #[arg(long)]
    pub raw: bool,
    /// Give the reasons for every result; a single result in text always has them
    #[arg(long)]
    pub explain: bool,
    #[arg(long, short, value_name = "F", value_enum, default_value_t)]
    pub format: Format,
}

pub fn run(args: &Args) -> Result<Status> {
    let targets = args.targets()?;
    let robots = input::robots(&args.robots)?;
    let robots = args.status.into_iter().fold(robots, |robots, status| robots.with_status(status));
    let page = args.page.read()?;
    let checkers: Vec<_> = args.crawlers().map(|crawler| Checker::new(&robots, &crawler)).collect();
    if args.list.urls.is_some() {
        return list::check(args, &checkers, &targets, &page);
    }
    let targets = if targets.is_empty() { vec![Target::raw("/")] } else { targets };
    let questions =
        || checkers.iter().flat_map(|it| targets.iter().map(move |target| (it, target)));
    let answers = || questions().map(|(checker, target)| args.answer(checker, target, &page));
    match (args.format, args.format.table()) {
        (_, Some(format)) => {
            warn_once(&checkers);
            table::write(format, answers(), args.explain)?;
        }
        (Format::Json, _) => output::json(&answers().collect::<Vec<_>>())?,
        _ => {
            let mut out = output::text();
            if args.explain || questions().count() == 1 {
                for (position, (checker, target)) in questions().enumerate() {
                    write!(out, "{}", if position > 0 { "\n" } else { "" })?;
                    text::write_report(&mut out, &checker.report(target, &page, args.page.now()))?;
                }
            } else {
                warn_once(&checkers);
                text::write_rows(&mut out, &answers().collect::<Vec<_>>())?;
            }
            out.flush()?;
        }
    }
    Ok(Status::flagged_if(
        questions().any(|(checker, it)| !checker.judge(it).decision.is_allowed()),
    ))
}

/// Prints each of the file's warnings once, however many crawlers it affects.
pub fn warn_once(checkers: &[Checker]) {
    let mut printed = Vec::new();
    for warning in checkers.iter().flat_map(Checker::warnings) {
        if !printed.contains(&warning) {
            output::warn(warning);
            printed.push(warning);
        }
    }
}

impl Args {
    /// One result, with as much detail as was asked for.
    pub fn answer(&self, checker: &Checker, target: &Target, page: &Page) -> Answer {
        match self.explain {
            true => checker.report(target, page, self.page.now()).into_explained_answer(),
            false => checker.answer(target, page, self.page.now()),
        }
    }

    fn targets(&self) -> Result<Vec<Target<'_>>> {
        let read = |typed| match self.raw {
            true => Ok(Target::raw(typed)),
            false => Target::parse(typed)
                .map_err(|error| anyhow!("`{}`: {error}", quote(typed.as_bytes()))),
        };
        self.typed_urls.iter().map(String::as_str).map(read).collect()
    }

    fn crawlers(&self) -> impl Iterator<Item = Crawler> {
        let crawlers: Vec<_> = match self.crawlers.as_slice() {
            _ if self.all => Crawler::known().collect(),
            [] => vec![Crawler::named("Googlebot")],
            names => names.iter().map(|name| Crawler::identify(name)).collect(),
        };
        crawlers
            .into_iter()
            .map(|crawler| self.dialect.into_iter().fold(crawler, Crawler::with_dialect))
    }
}
