use robots_matcher::Profile;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "several-agents-on-line",
    severity: Error,
    title: "Several crawlers on one line",
    what: "One `User-agent` line lists several names.",
    why: "A line takes one name. Most crawlers read only the first, and Yandex reads none, so the others never see these rules.",
    before: Example::robots("User-agent: GPTBot, CCBot\nDisallow: /\n"),
    after: Example::robots("User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n"),
    check: Check::Lines(check),
};

/// Each is looked up in the table.
const MOST_NAMES: usize = 100;

fn check(file: &File, out: &mut Collector) {
    for agent in file.entries_of(Key::UserAgent) {
        let names = names(agent.value);
        if names.len() < 2 {
            continue;
        }
        let reached = Vec::from_iter(addressed_by(agent.value));
        let is_missed = |(index, name): &(usize, &&[u8])| match addressed_by(name).next() {
            Some(crawler) => !reached.contains(&crawler),
            None => *index > 0,
        };
        let missed = Vec::from_iter(names.iter().enumerate().take(MOST_NAMES).filter(is_missed));
        if missed.is_empty() {
            out.take(agent.line);
            continue;
        }
        let severity = if missed.iter().any(|(_, name)| is_known(name)) { Error } else { Warning };
        out.report_as(severity, agent.spot(), || {
            let lines = names.join([file.line_end(), b"User-agent: "].concat().as_slice());
            Draft {
                problem: say!(
                    "{} lists {}, but most crawlers read only the first name on a line.",
                    code(agent.value),
                    count(names.len(), "crawler")
                ),
                affects: list(missed.iter().map(|(_, name)| code(name)), NAMES_SHOWN),
                advice: say!(
                    "Give each its own `User-agent` line; lines in a row share the rules below them."
                ),
                fix: Some(Fix::repair("One name a line", [replace(agent.span.range(), lines)])),
            }
        });
    }
}

/// Spaces separate names only if each word is one that we know, as `Yahoo! Slurp` is a single name.
fn names(value: &[u8]) -> Vec<&[u8]> {
    let split = |marks: &[u8]| {
        let pieces = value.split(|byte| marks.contains(byte)).map(<[u8]>::trim_ascii);
        Vec::from_iter(pieces.filter(|name| !name.is_empty()))
    };
    if value.contains(&b'(') || !value.iter().any(|byte| b",;| \t".contains(byte)) {
        return Vec::new();
    }
    Some(split(b",;| \t"))
        .filter(|words| words.iter().all(|it| is_known(it)))
        .unwrap_or_else(|| split(b",|"))
}

fn is_known(name: &[u8]) -> bool {
    let is_name = |it: &Profile| is_one_of(name, &[it.token, it.fallback.unwrap_or("*")]);
    Profile::all().any(is_name)
}
