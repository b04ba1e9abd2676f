use std::collections::HashMap;

use robots_matcher::dialect::Precedence;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "conflicting-rules",
    severity: Warning,
    title: "Path both allowed and blocked",
    what: "One group has an `Allow` and a `Disallow` for the same path.",
    why: "Most crawlers settle the tie in favour of `Allow`, so the `Disallow` does nothing. Those that take the first match follow whichever is on top.",
    before: Example::robots("User-agent: *\nDisallow: /cart/\nAllow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for group in file.groups.iter().filter(|it| it.rules().any(|rule| rule.key == Key::Allow)) {
        let mut firsts: HashMap<&[u8], Entry> = HashMap::new();
        for rule in group.rules().map(|record| file.entry(record)).filter(|it| !it.value.is_empty())
        {
            let first = *firsts.entry(rule.value).or_insert(rule);
            if first.key != rule.key && !out.is_taken(first.line) {
                out.report(rule.spot(), || draft(file, first, rule));
                out.take(first.line);
            }
        }
    }
}

fn draft(file: &File, first: Entry, second: Entry) -> Draft {
    let in_order =
        file.readers(first.line).filter(|it| it.dialect().precedence == Precedence::First);
    let in_order = name_list(in_order);
    let mut problem = say!(
        "{} contradicts {}. Most crawlers let the `Allow` win.",
        second.quoted(),
        line(first.line)
    );
    if first.key == Key::Disallow && !in_order.is_empty() {
        problem
            .add(say!("For {}, which probably take the first match, it stays blocked.", in_order));
    }
    Draft {
        problem,
        affects: file.readers_phrase(first.line),
        advice: say!("Remove the line that you do not mean."),
        fix: None,
    }
}
