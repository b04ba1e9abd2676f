use robots_report::SurpriseKind;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "not-plain-text",
    severity: Error,
    title: "File that is not plain text",
    what: "The file is a word processor's document, a PDF, a compressed file or other binary data.",
    why: "Crawlers read the bytes as they are. They find few rules or none, and may fetch everything.",
    before: Example::robots("{\\rtf1\\ansi User-agent: *\\par Disallow: /cart/\\par}\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::File(check),
};

const SAMPLE_BYTES: usize = 1024;

fn check(file: &File, out: &mut Collector) {
    let bytes = file.robots.bytes();
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let controls = sample.iter().filter(|it| it.is_ascii_control() && !it.is_ascii_whitespace());
    let is_binary = file.groups.is_empty() && controls.count() > 4 + sample.len() / 20;
    let binary = is_binary.then(|| at(1, (0..1).into()));
    let Some(spot) = file.whole_file_spot(SurpriseKind::NotPlainText).or(binary) else { return };
    out.report(spot, || Draft {
        problem: say!(
            "This is a document or binary data, not plain text, so crawlers cannot read its rules."
        ),
        affects: say!("every crawler"),
        advice: say!("Save it as plain UTF-8 text."),
        fix: None,
    });
    out.silence();
}
