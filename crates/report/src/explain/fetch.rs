//! What the crawler does when robots.txt itself was not served with status 200.

use robots_matcher::crawler::{Occasion, standards};
use robots_matcher::{FetchStatus, Outcome};

use super::Case;
use crate::citation::{cite, link};
use crate::sentence::strong;
use crate::{Step, say};

pub(super) fn step(case: &Case) -> Option<Step> {
    let status = case.robots.status();
    let event = match status {
        FetchStatus::OK => return None,
        FetchStatus::Code(300..=399) => {
            say!(
                "The request for robots.txt **ends at status** {}, with no file",
                strong(&status.to_string())
            )
        }
        FetchStatus::RedirectLoop => {
            say!("The request for robots.txt is **redirected without end**")
        }
        FetchStatus::Code(_) => {
            say!("robots.txt is served with **status** {}", strong(&status.to_string()))
        }
        FetchStatus::NoAnswer => say!("The request for robots.txt gets **no answer**"),
    };
    if case.decision.is_ignored {
        return Some(say!("{}. That makes no difference to {}.", event, case.name).into());
    }
    let outcome = case.crawler.outcome(status);
    let consequence = match outcome {
        Outcome::ReadsFile => say!("reads it as usual"),
        Outcome::AllowsAll => say!("acts as if there were **no rules**, whatever the file says"),
        Outcome::BlocksAll => say!("treats **the whole site as blocked**, whatever the file says"),
    };
    let mut sentence = say!("{}. {} then {}.", event, case.name, consequence);
    let is_rate_limit = status == FetchStatus::Code(429);
    let rate_limit_notes =
        case.notes(|occasion| is_rate_limit && occasion == Occasion::TooManyRequests);
    if case.crawler.documented_outcome(status).is_none() {
        let standard = standards::evidence_for(case.crawler.standard_outcome(status).1);
        sentence.add(say!(
            "(Not documented for this crawler, so we follow {}.)",
            link(standard.source?)
        ));
    } else if rate_limit_notes.is_empty() {
        sentence.add(cite(case.crawler.profile().status.evidence));
    }
    let is_unreachable = matches!(status, FetchStatus::Code(429 | 500..) | FetchStatus::NoAnswer);
    let mut details = rate_limit_notes;
    details.extend(case.notes(|occasion| is_unreachable && occasion == Occasion::Unreachable));
    if matches!(status, FetchStatus::Code(300..=399)) {
        details.push(say!(
            "A redirect is usually followed. If this one leads to a file, **check that file** with status 200."
        ));
    }
    Some(Step { sentence, details, ..Step::default() })
}
