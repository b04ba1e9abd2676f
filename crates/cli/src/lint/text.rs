//! Findings for a terminal, each with its line and the bytes at fault.

use std::io::Write;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anyhow::Result;
use robots_audit::lint::{Document, Finding, Findings, Fix, SECRET_IN_FILE, Severity, Subject};
use robots_report::sentence::quote;

use super::Args;
use crate::output::{self, BOLD, DIM};

const SHOWN_OF_A_KIND: usize = 3;

/// The most of a line that is shown on either side of a fault, in bytes.
const CONTEXT: usize = 100;

pub fn write(
    out: &mut impl Write,
    args: &Args,
    subject: &Subject,
    findings: &Findings,
) -> Result<()> {
    for fold in &findings.folds {
        let path = match fold.document {
            Document::Robots => Some(&args.robots),
            Document::Html => args.page.html.as_ref(),
            Document::Headers => args.page.headers.as_ref(),
        };
        let path = path.map_or(Path::new("-"), |path| path);
        for finding in fold.findings.iter().take(SHOWN_OF_A_KIND) {
            writeln!(out, "{}\n", render(finding, path, subject.text(fold.document)))?;
        }
        let rest = fold.rest(SHOWN_OF_A_KIND);
        if !rest.is_empty() {
            writeln!(out, "{DIM}{}: {rest} `--format csv` lists them.{DIM:#}\n", fold.lint.id)?;
        }
    }
    write!(out, "{BOLD}{}.{BOLD:#}", findings.summary())?;
    if !args.fix && findings.iter().any(|it| it.fix.as_ref().is_some_and(Fix::is_tidy)) {
        write!(out, " `--fix` tidies what it can prove to change nothing.")?;
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

fn render(finding: &Finding, path: &Path, text: &[u8]) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let path = output::printable(&path.to_string_lossy());
    let line = finding.spot.line as usize;
    let title = level.primary_title(finding.problem.to_string()).id(finding.lint.id);
    let report = if finding.lint.id == SECRET_IN_FILE.id {
        title.element(Origin::path(path).line(line))
    } else {
        let (shown, fault) = excerpt(text, finding.spot.span.clone());
        let snippet = Snippet::source(shown).line_start(line).path(path);
        title.element(snippet.annotation(AnnotationKind::Primary.span(fault)))
    };
    let report = report
        .element(Level::NOTE.message(finding.reach().to_string()))
        .element(Level::HELP.message(finding.advice.to_string()));
    Renderer::styled().render(&[report])
}

/// The line on which a span starts, made safe for a terminal, and the span's place in it.
fn excerpt(text: &[u8], span: Range<usize>) -> (String, Range<usize>) {
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let before = text[span.start.saturating_sub(CONTEXT)..span.start].rsplit(is_line_end).next();
    let rest = text[span.start..].split(is_line_end).next().unwrap_or_default();
    let (fault, after) = rest.split_at(span.len().min(rest.len()));
    let untab = |text: String| text.replace("<U+0009>", " ");
    let (before, fault) = (untab(quote(before.unwrap_or_default())), untab(quote(fault)));
    let range = before.len()..before.len() + fault.len();
    (before + &fault + &untab(quote(after)), range)
}
