use memchr::memchr_iter;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "run-together-lines",
    severity: Error,
    title: "Several fields on one line",
    what: "A line holds a second field, as when line breaks are lost in a copy or a template.",
    why: "Crawlers read one field a line. The rest becomes part of the first value, so those rules do not exist.",
    before: Example::robots("User-agent: * Disallow: /cart/ Disallow: /search\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\nDisallow: /search\n"),
    check: Check::Lines(check),
};

/// Disallow comes before Allow, with which it ends.
const KEYS: [Key; 5] = [Key::UserAgent, Key::Disallow, Key::Allow, Key::Sitemap, Key::CrawlDelay];

fn check(file: &File, out: &mut Collector) {
    for line in file.robots.lines() {
        let Some(field) = line.field().filter(|it| it.key != Key::Unknown) else { continue };
        let value = file.text(field.value);
        let Some((first, key)) = further_keys(value).next() else { continue };
        let start = field.value.start as usize;
        out.report(at(line.number, (start + first..start + value.len()).into()), || {
            let line_end = file.line_end();
            let split = |(offset, _): (usize, Key)| {
                replace(start + value[..offset].trim_ascii_end().len()..start + offset, line_end)
            };
            Draft {
                problem: say!(
                    "{} in the middle of a line is not read as a field: it becomes part of the {} value.",
                    code(key.name()),
                    code(field.key.name())
                ),
                affects: say!("every crawler"),
                advice: say!("Put each field on a line of its own."),
                fix: Some(Fix::repair(
                    "Split the line",
                    Vec::from_iter(further_keys(value).map(split)),
                )),
            }
        });
    }
}

/// Where each further field starts. `/wiki/Sitemap:Help` is a path, not a field.
fn further_keys(value: &[u8]) -> impl Iterator<Item = (usize, Key)> {
    memchr_iter(b':', value).filter_map(|colon| {
        let key = KEYS.into_iter().find(|key| ends_with(&value[..colon], key.name()))?;
        let start = colon - key.name().len();
        let stands_apart = value[..start].last().is_none_or(u8::is_ascii_whitespace);
        (stands_apart || value.get(colon + 1) == Some(&b' ')).then_some((start, key))
    })
}
