//! Results as CSV or Markdown, with the JSON keys for headers.

use std::io;

use robots_audit::export::{Cell, Table, TableFormat};
use robots_report::Answer;

use crate::output;

const HEADERS: [&str; 13] = [
    "crawler",
    "url",
    "path",
    "allowed",
    "assumed",
    "obeys",
    "line",
    "group_lines",
    "crawl_delay",
    "index",
    "follow",
    "archive",
    "explanation",
];

pub fn write(
    format: TableFormat,
    answers: impl Iterator<Item = Answer>,
    explain: bool,
) -> io::Result<()> {
    let width = HEADERS.len() - usize::from(!explain);
    let mut table = Table::new(format, output::data(), &HEADERS[..width])?;
    for answer in answers {
        let group_lines: Vec<_> = answer.group_lines.iter().map(u32::to_string).collect();
        let group_lines = group_lines.join(" ");
        let delay = answer.crawl_delay.map(|seconds| seconds.to_string()).unwrap_or_default();
        let explanation = answer.explanation.unwrap_or_default().join(" ");
        let cells = [
            Cell::Text(&answer.crawler),
            Cell::Code(&answer.url),
            Cell::Code(&answer.path),
            Cell::Flag(answer.allowed),
            Cell::Flag(answer.assumed),
            Cell::Text(answer.obeys.name()),
            answer.line.into(),
            Cell::Text(&group_lines),
            Cell::Text(&delay),
            answer.index.map_or(Cell::Empty, |index| Cell::Text(index.name())),
            answer.follow.into(),
            answer.archive.into(),
            Cell::Text(&explanation),
        ];
        table.row(&cells[..width])?;
    }
    table.finish().map(drop)
}
