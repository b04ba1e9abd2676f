use robots_page::{Fate, Value, format_date};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "expired-page",
    severity: Warning,
    title: "unavailable_after has passed",
    what: "The date of an `unavailable_after` rule is in the past.",
    why: "From that date the rule acts as `noindex`. Left in a template, it takes every new page out of search.",
    before: Example::html("<meta name=\"robots\" content=\"unavailable_after: 2020-09-21\">\n"),
    after: Example::html("<meta name=\"robots\" content=\"unavailable_after: 2099-09-21\">\n"),
    check: Check::Page(check),
};

fn check(view: &PageView, out: &mut Collector) {
    for rule in view.rules() {
        let Value::Date(Ok(date)) = rule.value else { continue };
        let obeying = view
            .rulings
            .iter()
            .filter(|(_, it)| matches!(it.fate(rule), Fate::InForce | Fate::Assumed));
        let crawlers = Vec::from_iter(obeying.map(|(crawler, _)| *crawler));
        if !crawlers.is_empty() {
            out.report(spot_of(rule), || Draft {
                problem: say!(
                    "The date in this rule, {}, has passed, so the page is no longer shown in search.",
                    format_date(date)
                ),
                affects: name_list(crawlers),
                advice: say!("If the page should be found, remove the rule or set a later date."),
                fix: None,
            });
        }
    }
}
