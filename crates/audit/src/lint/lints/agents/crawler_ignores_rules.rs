use robots_matcher::{Obeys, Profile};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "crawler-ignores-rules",
    severity: Note,
    title: "Rules for a crawler that ignores them",
    what: "A group blocks a crawler that is known to ignore robots.txt.",
    why: "Fetchers that act for a person, and some security checks, do not ask. The group states your wish but does not stop them.",
    before: Example::robots("User-agent: Google-Agent\nDisallow: /\n"),
    after: Example::robots("User-agent: Google-Extended\nDisallow: /\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    let heedless = Vec::from_iter(Profile::all().filter(|it| it.obeys.value == Obeys::No));
    for group in file.groups.iter().filter(|group| file.first_disallow(group).is_some()) {
        for agent in group.agents().map(|record| file.entry(record)) {
            let Some(profile) = heedless.iter().find(|it| is_one_of(agent.value, &[it.token]))
            else {
                continue;
            };
            out.report(agent.spot(), || Draft {
                problem: say!(
                    "{} is reported to ignore robots.txt, so these rules may not stop it.",
                    profile.token
                ),
                affects: say!("{}", profile.token),
                advice: say!("To keep it out, refuse its requests on your server."),
                fix: None,
            });
        }
    }
}
