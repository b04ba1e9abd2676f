use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "quoted-value",
    severity: Error,
    title: "Value in quotation marks",
    what: "A value or a whole line is wrapped in quotation marks, straight or curly, as a word processor or a spreadsheet may leave it.",
    why: "robots.txt has no quoting. The marks count as part of the name or the path, which then matches nothing.",
    before: Example::robots("User-agent: *\nDisallow: “/cart/”\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

const MARKS: [&str; 10] = ["\"", "'", "`", "“", "”", "„", "‘", "’", "«", "»"];

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields() {
        let span = Span { start: field.key_span.start, end: field.value.end };
        let Some(bare) = unquoted(file.text(span)) else { continue };
        if Key::SPELLINGS.iter().any(|(_, name)| after(bare, name).is_some()) {
            out.report(at(number, span), || draft(file, span, bare, say!("every crawler")));
        }
    }
    let sitemaps = file.other_fields().filter(|(_, field)| field.key == Key::Sitemap);
    for entry in file.entries().chain(sitemaps.map(|(line, field)| file.entry_of(line, field))) {
        let Some(bare) = unquoted(entry.value) else { continue };
        out.report(entry.spot(), || match entry.key {
            Key::Sitemap => draft(file, entry.span, bare, say!("every crawler")),
            _ => draft(file, entry.span, bare, file.readers_phrase(entry.line)),
        });
    }
}

fn unquoted(text: &[u8]) -> Option<&[u8]> {
    let opened = MARKS.iter().find_map(|mark| text.strip_prefix(mark.as_bytes()))?;
    MARKS.iter().find_map(|mark| opened.strip_suffix(mark.as_bytes())).or(Some(opened))
}

fn draft(file: &File, span: Span, bare: &[u8], affects: Sentence) -> Draft {
    Draft {
        problem: say!(
            "The quotation marks in {} are taken literally, so the line does not work.",
            code(file.text(span))
        ),
        affects,
        advice: say!("Write {} without them.", code(bare)),
        fix: Some(Fix::repair("Remove the marks", [replace(span.range(), bare)])),
    }
}
