use robots_matcher::Directive;
use robots_matcher::crawler::Conflict;
use robots_page::{Fate, PageRule};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "conflicting-directives",
    severity: Warning,
    title: "Page rules that contradict each other",
    what: "Tags or headers for the same crawlers say opposite things, such as `index` and `noindex`.",
    why: "Google takes the stricter one and Yandex is reported to take the more permissive. Often a plugin or the server adds a rule that the page's author does not know of.",
    before: Example::html(
        "<meta name=\"robots\" content=\"index\">\n<meta name=\"robots\" content=\"noindex\">\n",
    ),
    after: Example::html("<meta name=\"robots\" content=\"noindex\">\n"),
    check: Check::Page(check),
};

fn check(view: &PageView, out: &mut Collector) {
    for rule in view.rules() {
        let mut losing = overruled(view, rule, Conflict::StricterWins).peekable();
        let Some(&(_, winner)) = losing.peek() else { continue };
        out.report(spot_of(rule), || {
            let mut problem = say!(
                "{} contradicts {} on {}, and the stricter rule wins.",
                code(&rule.text),
                code(&winner.text),
                spot_of(winner).reference()
            );
            if let Some((crawler, _)) = overruled(view, winner, Conflict::PermissiveWins).next() {
                problem.add(say!(
                    "{} is reported to take the more permissive one.",
                    crawler.profile().operator
                ));
            }
            Draft {
                problem,
                affects: name_list(losing.map(|(crawler, _)| crawler)),
                advice: say!("Remove the one that you do not mean."),
                fix: None,
            }
        });
    }
}

/// The crawlers for which another rule beats this one, each with that rule.
fn overruled<'v>(
    view: &'v PageView,
    rule: &'v PageRule,
    conflict: Conflict,
) -> impl Iterator<Item = (&'v Crawler, &'v PageRule)> {
    let rulings =
        view.rulings.iter().filter(move |(it, _)| it.profile().page.conflict.value == conflict);
    rulings.filter_map(move |(crawler, ruling)| {
        let (Fate::OverriddenBy(winner) | Fate::PartlyOverriddenBy(winner)) = ruling.fate(rule)
        else {
            return None;
        };
        // An exception for one crawler, a date and `nocache` all refine a rule on purpose.
        let refines = (rule.audience.is_none() && winner.audience.is_some())
            || matches!(winner.directive, Some(Directive::Nocache | Directive::UnavailableAfter));
        (!refines).then_some((*crawler, winner))
    })
}
