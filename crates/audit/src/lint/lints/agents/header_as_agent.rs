use std::cell::LazyCell;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "header-as-agent",
    severity: Error,
    title: "Whole User-Agent header as a name",
    what: "A `User-agent` line holds the long text that a crawler sends with its requests.",
    why: "A crawler looks for its short name, such as `Googlebot`, at the start of the value. In a header it finds `Mozilla` there, and skips the group.",
    before: Example::robots(
        "User-agent: Mozilla/5.0 (compatible; Googlebot/2.1)\nDisallow: /cart/\n",
    ),
    after: Example::robots("User-agent: Googlebot\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    let is_header = |it: &Entry| after(it.value, "mozilla/").is_some() && it.value.contains(&b'(');
    let unnamed = LazyCell::new(|| file.unnamed_crawlers());
    for agent in file.entries_of(Key::UserAgent).filter(is_header) {
        let crawler = Crawler::identify(&String::from_utf8_lossy(agent.value));
        if addressed_by(agent.value).next().is_some() {
            out.take(agent.line);
            continue;
        }
        let (token, is_known) = (crawler.token(), crawler.is_known());
        let severity = match (is_known, unnamed.iter().all(|it| it.token() != token)) {
            (true, false) => Error,
            (true, true) => Warning,
            (false, _) => Note,
        };
        out.report_as(severity, agent.spot(), || Draft {
            problem: say!("This is a whole User-Agent header. Crawlers look for their short name at the start of the value, and here that is `Mozilla`."),
            affects: if is_known {
                say!("{}", token)
            } else {
                say!("the crawler that sends this header")
            },
            advice: match is_known {
                true => say!("Write {}.", code(agent.with_value(token.as_bytes()))),
                false => {
                    say!("Give only the crawler's name. A browser does not read robots.txt at all.")
                }
            },
            fix: is_known
                .then(|| Fix::repair("Keep only the name", [replace(agent.span.range(), token)])),
        });
    }
}
