use robots_matcher::Seconds;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "invalid-crawl-delay",
    severity: Error,
    title: "Crawl-delay that is not a number",
    what: "A `Crawl-delay` is empty or negative, or has a unit, a decimal comma or words.",
    why: "The value has to be a plain number of seconds, such as `5` or `0.5`. No crawler documents reading anything else.",
    before: Example::robots("User-agent: Slurp\nCrawl-delay: 0,5\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: Slurp\nCrawl-delay: 0.5\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for delay in file.entries_of(Key::CrawlDelay).filter(|it| Seconds::parse(it.value).is_none()) {
        let span = if delay.value.is_empty() { file.line(delay.line).span } else { delay.span };
        out.report(at(delay.line, span), || {
            let meant = meant(delay.value);
            Draft {
                problem: say!(
                    "{} does not give a plain number of seconds, so it sets no delay.",
                    delay.quoted()
                ),
                affects: file.readers_phrase(delay.line),
                advice: say!(
                    "Write only the number, as in {}.",
                    code(delay.with_value(meant.as_deref().unwrap_or(b"5")))
                ),
                fix: meant.map(|it| Fix::repair("Write the number", [replace(span.range(), it)])),
            }
        });
    }
}

/// `1,000` could be one second or a thousand, so it gets no fix.
fn meant(value: &[u8]) -> Option<Vec<u8>> {
    let digits = value.iter().take_while(|it| it.is_ascii_digit() || b".,".contains(it)).count();
    let (figure, unit) = value.split_at(digits);
    let is_ambiguous = figure.len() > 4 && figure[figure.len() - 4] == b',';
    let figure = Vec::from_iter(figure.iter().map(|&byte| if byte == b',' { b'.' } else { byte }));
    let is_seconds =
        is_one_of(unit.trim_ascii(), &["", "s", "sec", "secs", "second", "seconds", ";"]);
    (is_seconds && !is_ambiguous && Seconds::parse(&figure).is_some()).then_some(figure)
}
