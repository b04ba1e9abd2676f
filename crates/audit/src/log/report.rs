//! What a log shows, as data and in words.

use std::io::{self, Write};

use robots_matcher::{CrawlDelay, Crawler, Obeys, RobotsTxt, Seconds};
use robots_report::sentence::{code, count, line, list, number};
use robots_report::{
    Checker, Part, Sentence, Tone, delay_cell, say, serialize_seconds, verdict_words,
};
use serde::Serialize;

use super::NAMED;
use crate::export::{Format, GridCell, GridRow, Record, markdown, write_json, write_records};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LogReport {
    pub requests: usize,
    /// From browsers, and from programs that do not call themselves crawlers.
    pub other_requests: usize,
    pub unreadable_lines: usize,
    pub first_unreadable_lines: Vec<u64>,
    /// The first few virtual hosts, if the log names them.
    pub hosts: Vec<String>,
    /// The busiest first.
    pub crawlers: Vec<CrawlerVisits>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CrawlerVisits {
    pub crawler: String,
    /// `None` for a crawler outside our table.
    pub operator: Option<&'static str>,
    pub obeys: &'static str,
    pub requests: usize,
    pub robots_txt_requests: usize,
    /// Requests that the file forbids, whether or not the crawler listens.
    pub forbidden: usize,
    /// Requests, forbidden or not, on which another reading of the sources disagrees.
    pub assumed: usize,
    pub busiest_minute: usize,
    /// The delay that the crawler is known to obey.
    #[serde(serialize_with = "serialize_seconds")]
    pub crawl_delay: Option<Seconds>,
    #[serde(serialize_with = "serialize_seconds")]
    pub written_delay: Option<Seconds>,
    /// At least this many requests came too soon. `None` if there is no delay, or it is ignored.
    pub too_soon: Option<usize>,
    /// The most requested first.
    pub forbidden_requests: Vec<ForbiddenRequest>,
    #[serde(skip)]
    pub(super) delay: Option<CrawlDelay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ForbiddenRequest {
    pub crawler: String,
    pub path: String,
    pub requests: usize,
    /// Of robots.txt.
    pub line: Option<u32>,
    pub assumed: bool,
    pub first_log_line: u64,
}

impl LogReport {
    /// Whether a crawler asked for what is forbidden, or came faster than its delay.
    pub fn has_breach(&self) -> bool {
        self.crawlers.iter().any(|it| it.forbidden > 0 || it.too_soon.is_some_and(|it| it > 0))
    }

    pub fn forbidden_requests(&self) -> Vec<ForbiddenRequest> {
        self.crawlers.iter().flat_map(|it| &it.forbidden_requests).cloned().collect()
    }

    /// Each crawler's most requested, and a note if that leaves any out.
    pub fn first_forbidden_requests(
        &self,
        most: usize,
    ) -> (Vec<ForbiddenRequest>, Option<Sentence>) {
        let lists = || self.crawlers.iter().map(|visits| &visits.forbidden_requests);
        let note = lists().any(|paths| paths.len() > most).then(|| {
            say!("Of each crawler's forbidden paths, the {} most requested are shown. JSON and Markdown have them all.", number(most as u64))
        });
        (lists().flat_map(|paths| paths.iter().take(most)).cloned().collect(), note)
    }

    /// One for each crawler that came, for their warnings about the file.
    pub fn checkers<'r>(&self, robots: &RobotsTxt<'r>) -> Vec<Checker<'r>> {
        Checker::each(robots, self.crawlers.iter().map(|it| Crawler::named(&it.crawler)))
    }

    pub fn headline(&self) -> Sentence {
        let forbidden: usize = self.crawlers.iter().map(|visits| visits.forbidden).sum();
        match self.crawlers.len() {
            0 => say!("No crawler is among this log's {}.", count(self.requests, "request")),
            crawlers => say!(
                "{} made {} of this log's {}. The file forbids {} of them.",
                count(crawlers, "crawler"),
                number((self.requests - self.other_requests) as u64),
                count(self.requests, "request"),
                if forbidden == 0 { "none".to_owned() } else { number(forbidden as u64) }
            ),
        }
    }

    /// What makes the figures incomplete.
    pub fn warnings(&self) -> Vec<Sentence> {
        let unreadable = (self.unreadable_lines > 0).then(|| {
            say!(
                "Not in the combined format, and so not counted: {} of the log ({}{}).",
                count(self.unreadable_lines, "line"),
                if self.unreadable_lines > NAMED { "first " } else { "" },
                list(self.first_unreadable_lines.iter().map(|&it| number(it)), NAMED)
            )
        });
        let hosts = (self.hosts.len() > 1).then(|| {
            say!(
                "This log mixes sites, among them {}. Each has a robots.txt of its own, yet all were judged by this one: keep only one site's lines.",
                list(self.hosts.iter().map(code), NAMED)
            )
        });
        let unlisted = |it: &CrawlerVisits| {
            it.forbidden - it.forbidden_requests.iter().map(|it| it.requests).sum::<usize>()
        };
        let unlisted = Some(self.crawlers.iter().map(unlisted).sum()).filter(|&sum| sum > 0);
        let unlisted = unlisted.map(|requests| {
            say!(
                "There are too many forbidden paths to list them all: {} are counted only.",
                count(requests, "request")
            )
        });
        [unreadable, hosts, unlisted].into_iter().flatten().collect()
    }

    /// How far the figures can be trusted.
    pub fn notes(&self) -> Vec<Sentence> {
        let mut notes = vec![say!(
            "Crawlers are named by the User-Agent that they claim, which anyone can forge. Check an address with the operator before you blame one."
        )];
        if self.crawlers.iter().any(|visits| visits.forbidden > 0) {
            notes.push(say!(
                "Requests are judged by this robots.txt. At the time, a crawler may have had an older copy."
            ));
        }
        if self.crawlers.iter().any(|visits| visits.too_soon.is_some()) {
            notes.push(say!(
                "The log's times are whole seconds, so a request counts as too soon only where rounding cannot explain it."
            ));
        }
        notes
    }

    /// CSV has room for one table, that of the crawlers.
    pub fn export(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        match format {
            Format::Csv => return write_records(format, out, &self.crawlers),
            Format::Json => return write_json(out, &self.with_notes()),
            Format::Markdown => {
                writeln!(out, "{}\n", markdown::sentence(&self.headline()))?;
                write_records(format, &mut out, &self.crawlers)?;
                let forbidden = self.forbidden_requests();
                if !forbidden.is_empty() {
                    writeln!(out)?;
                    write_records(format, &mut out, &forbidden)?;
                }
                for note in self.warnings().iter().chain(&self.notes()) {
                    writeln!(out, "\n{}", markdown::sentence(note))?;
                }
            }
        }
        out.flush()
    }

    /// The report as JSON has it.
    pub fn with_notes(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct WithNotes<'r> {
            #[serde(flatten)]
            report: &'r LogReport,
            notes: Vec<String>,
        }
        let notes = self.warnings().iter().chain(&self.notes()).map(Sentence::to_string).collect();
        WithNotes { report: self, notes }
    }
}

impl Record for CrawlerVisits {
    const KEYS: &'static [&'static str] = &[
        "crawler",
        "operator",
        "obeys",
        "requests",
        "robots_txt_requests",
        "forbidden",
        "assumed",
        "busiest_minute",
        "crawl_delay",
        "written_delay",
        "too_soon",
    ];
    const HEADINGS: &'static [&'static str] = &[
        "Crawler",
        "Requests",
        "Asked for robots.txt",
        "Forbidden",
        "Most in a minute",
        "Crawl-delay",
        "Too soon",
    ];

    fn shown(&self) -> GridRow {
        let name = match self.operator {
            None => say!("{}", code(&self.crawler)),
            Some(_) if self.obeys == Obeys::No.name() => {
                say!("{} (ignores robots.txt)", self.crawler)
            }
            Some(_) => say!("{}", self.crawler),
        };
        let asked = match self.robots_txt_requests {
            0 => say!("No"),
            1 => say!("Yes, once"),
            times => say!("Yes, {}", count(times, "time")),
        };
        let forbidden = GridCell::verdicts(self.forbidden, self.assumed);
        let too_soon = match self.too_soon {
            None => GridCell::new(""),
            Some(0) => GridCell::new("None"),
            Some(some) => GridCell::new(say!("{} or more", number(some as u64))).toned(Tone::No),
        };
        GridRow::new([
            GridCell::new(name),
            GridCell::number(self.requests),
            GridCell::new(asked),
            if self.forbidden > self.assumed { forbidden.toned(Tone::No) } else { forbidden },
            GridCell::number(self.busiest_minute),
            GridCell::new(delay_cell(self.delay)),
            too_soon,
        ])
    }
}

impl Record for ForbiddenRequest {
    const KEYS: &'static [&'static str] =
        &["crawler", "path", "requests", "line", "assumed", "first_log_line"];
    const HEADINGS: &'static [&'static str] = &["Forbidden path", "Crawler", "Requests", "Verdict"];

    fn shown(&self) -> GridRow {
        let words = verdict_words(false, self.assumed);
        let verdict = self.line.map_or(say!("{}", words), |it| say!("{} · {}", words, line(it)));
        GridRow::new([
            GridCell::new(Part::Code(self.path.clone())),
            GridCell::new(code(&self.crawler)),
            GridCell::number(self.requests),
            GridCell::new(verdict).toned(if self.assumed { Tone::Open } else { Tone::No }),
        ])
    }
}
