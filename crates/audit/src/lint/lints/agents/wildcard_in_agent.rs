use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "wildcard-in-agent",
    severity: Warning,
    title: "Wildcard in a crawler's name",
    what: "A `User-agent` has a `*` together with other text.",
    why: "Only a lone `*` is special in a name. `*bot` and `Bad*` do not stand for a family of crawlers.",
    before: Example::robots("User-agent: *bot\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for agent in file.entries_of(Key::UserAgent) {
        if agent.value.len() < 2 || !agent.value.contains(&b'*') {
            continue;
        }
        // `Mediapartners-Google*` is widespread, and works: Google stops reading at the star.
        if addressed_by(agent.value).next().is_some() {
            out.take(agent.line);
            continue;
        }
        out.report(agent.spot(), || Draft {
            problem: say!(
                "The `*` in {} is no wildcard: in a name it works only on its own.",
                code(agent.value)
            ),
            affects: say!("the crawlers that it was meant to cover"),
            advice: say!(
                "Name each crawler on its own `User-agent` line, or use a lone `*` for all."
            ),
            fix: None,
        });
    }
}
