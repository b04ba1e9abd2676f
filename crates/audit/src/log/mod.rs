//! Access logs against a robots.txt: who came, what the file forbids them, and how fast they went.
//!
//! A log is read once, in flat memory. Visitors' addresses are never looked at.

mod agents;
mod line;
mod pace;
mod report;
#[cfg(test)]
mod tests;
mod visitor;

use std::io::{BufReader, Read};

use robots_matcher::RobotsTxt;

use crate::lines::Lines;
use crate::list::ListError;
use agents::Agents;
pub(crate) use line::{LogLine, is_w3c_log};
pub use line::{is_any_log, is_log};
pub use report::{CrawlerVisits, ForbiddenRequest, LogReport};

/// How many unreadable lines and how many hosts the report names.
const NAMED: usize = 5;

impl LogReport {
    /// Reads a log in the combined format of Apache or nginx. `text` is UTF-8.
    pub fn read(text: impl Read, robots: &RobotsTxt) -> Result<Self, ListError> {
        let mut lines = Lines::new(BufReader::with_capacity(64 << 10, text));
        let (mut report, mut agents) = (Self::default(), Agents::new(robots));
        let (mut text, mut clock, mut has_agents) = (Vec::new(), Clock::default(), false);
        while lines.read_filled(&mut text)? {
            let line = LogLine::parse(&text);
            let Some((line, time)) = line.and_then(|line| Some((line, clock.read(line.time)?)))
            else {
                report.unreadable_lines += 1;
                push_named(&mut report.first_unreadable_lines, lines.number);
                continue;
            };
            report.requests += 1;
            has_agents |= line.user_agent.is_some();
            if let Some(host) = line.virtual_host() {
                push_named(&mut report.hosts, String::from_utf8_lossy(host).to_lowercase());
            }
            let is_crawler = agents.record(&line, time, lines.number);
            report.other_requests += usize::from(!is_crawler);
        }
        match (report.requests, has_agents) {
            (0, _) => Err(ListError::NotLog),
            (_, false) => Err(ListError::LogWithoutAgents),
            (_, true) => Ok(Self { crawlers: agents.finish(), ..report }),
        }
    }
}

/// Most lines of a busy log have the time of the line before.
#[derive(Default)]
struct Clock {
    stamp: Vec<u8>,
    time: Option<i64>,
}

impl Clock {
    fn read(&mut self, stamp: &[u8]) -> Option<i64> {
        if self.stamp != stamp {
            stamp.clone_into(&mut self.stamp);
            self.time = line::parse_time(stamp);
        }
        self.time
    }
}

fn push_named<T: PartialEq>(named: &mut Vec<T>, item: T) {
    if named.len() < NAMED && !named.contains(&item) {
        named.push(item);
    }
}
