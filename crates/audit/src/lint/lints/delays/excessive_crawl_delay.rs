use robots_matcher::{DelaySupport, Seconds};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "excessive-crawl-delay",
    severity: Warning,
    title: "Very long Crawl-delay",
    what: "A `Crawl-delay` is over a minute, or above the maximum of a crawler that it names.",
    why: "The value is in seconds, not milliseconds. A crawler that keeps to a long delay sees few pages a day, and one with a maximum does not keep to it.",
    before: Example::robots("User-agent: *\nCrawl-delay: 2000\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: *\nCrawl-delay: 2\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

const LONG: Seconds = Seconds::whole(60);

fn check(file: &File, out: &mut Collector) {
    for run in file.delay_runs() {
        let delay = run.delays[0];
        let Some(seconds) = Seconds::parse(delay.value) else { continue };
        if seconds > LONG {
            out.report(delay.spot(), || Draft {
                problem: say!(
                    "A delay of {} seconds allows at most {} a day.",
                    seconds.to_string(),
                    count(seconds.requests_a_day().unwrap_or(0) as usize, "request")
                ),
                affects: say!("those crawlers in this group that obey `Crawl-delay`"),
                advice: say!("Unless you mean to keep them nearly out, use a few seconds."),
                fix: None,
            });
            continue;
        }
        let mut named = run.agents.iter().flat_map(|agent| addressed_by(agent.value));
        let capped = named.find_map(|crawler| match crawler.profile().delay.value {
            DelaySupport::Obeys { cap: Some(cap), .. } if cap < seconds => Some((crawler, cap)),
            _ => None,
        });
        if let Some((crawler, cap)) = capped {
            out.report_as(Note, delay.spot(), || Draft {
                problem: say!(
                    "{} is above the maximum of {} that is reported for {}, so it may wait only that long.",
                    delay.quoted(),
                    cap.to_string(),
                    crawler.token()
                ),
                affects: say!("{}", crawler.token()),
                advice: say!("To slow it further, limit its rate on your server."),
                fix: None,
            });
        }
    }
}
