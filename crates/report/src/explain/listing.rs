//! What becomes of the page: index, follow and archive, and what a block costs.

use robots_matcher::crawler::{Conflict, Occasion};
use robots_matcher::{Cause, Directive, Obeys};
use robots_page::{Fate, Page, PageRule, Ruling, Value, format_date};

use super::Case;
use crate::citation::cite;
use crate::page::{place, unusable};
use crate::sentence::{code, strong};
use crate::{Answer, Indexing, Outcome, Part, Sentence, Step, Tone, say};

pub(super) fn outcomes(case: &Case, answer: &Answer) -> Vec<Outcome> {
    let plain =
        |label, yes| Outcome { label, tone: Tone::of(yes), value: if yes { "Yes" } else { "No" } };
    let label = if answer.obeys == Obeys::ControlToken { "Use content" } else { "Fetch" };
    let fetch = match (answer.allowed, case.judgement.is_assumed()) {
        (true, true) => Outcome { label, tone: Tone::Open, value: "Probably" },
        (false, true) => Outcome { label, tone: Tone::Open, value: "Probably not" },
        (false, _) if answer.obeys == Obeys::Maybe => {
            Outcome { label, tone: Tone::Open, value: "Asked not to" }
        }
        (allowed, _) => plain(label, allowed),
    };
    let index = answer.index.map(|index| match index {
        Indexing::Full => Outcome { label: "Index", tone: Tone::Yes, value: "May be indexed" },
        Indexing::UrlOnly => Outcome { label: "Index", tone: Tone::Open, value: "URL only" },
        Indexing::No => plain("Index", false),
    });
    let follow = answer.follow.map(|follows| plain("Follow links", follows));
    let archive = answer.archive.map(|keeps| plain("Cached copy", keeps));
    [Some(fetch), index, follow, archive].into_iter().flatten().collect()
}

pub(super) fn steps(case: &Case, answer: &Answer, page: &Page, now: Option<i64>) -> Vec<Step> {
    let ruling = page.ruling(case.crawler, now);
    let listing = match answer.index {
        None => None,
        Some(Indexing::UrlOnly) => Some(blocked(case, &ruling).into()),
        Some(_) => Some(fetched(case, page, &ruling)),
    };
    let is_blocked = !answer.allowed && matches!(case.decision.cause, Cause::Rule { .. });
    let costs = case.notes(|occasion| match occasion {
        Occasion::Blocked => is_blocked,
        Occasion::HomePageBlocked => is_blocked && answer.path == "/",
        _ => false,
    });
    listing.into_iter().chain(costs.into_iter().map(Step::from)).collect()
}

fn blocked(case: &Case, ruling: &Ruling) -> Sentence {
    let mut sentence = match ruling.noindex() {
        Some(rule) => say!("The page is not fetched, so its {} **is never read**.", located(rule)),
        None => say!("The page is not fetched, so its text, links and robots tags are not read."),
    };
    sentence.add(say!("The **bare URL may still be listed** if other pages link to it."));
    if ruling.noindex().is_some() && matches!(case.decision.cause, Cause::Rule { .. }) {
        sentence.add(say!("To keep it out of the results, allow {} to fetch it.", case.name));
    }
    sentence
}

fn fetched(case: &Case, page: &Page, ruling: &Ruling) -> Step {
    let name = &case.name;
    if !page.is_supplied() {
        return say!("No meta tags or headers were supplied. Unless the page has some that forbid it, it **may be indexed** and its links followed.").into();
    }
    let profile = case.crawler.profile().page;
    let mut sentence = match ruling.noindex() {
        Some(rule) if rule.directive == Some(Directive::UnavailableAfter) => {
            say!(
                "The date in {} has passed, which **keeps the page out of the index**.",
                located(rule)
            )
        }
        Some(rule) => say!(
            "{} fetches the page and finds {}, which **keeps it out of the index**.",
            name,
            located(rule)
        ),
        None => say!(
            "Nothing in the tags or headers stops {} from indexing the page, so it **may be indexed**. That is permission, not a promise.",
            name
        ),
    };
    match ruling.nofollow() {
        Some(rule) => {
            sentence.add(say!("Its **links are not followed**, because of {}.", located(rule)))
        }
        None if ruling.noindex().is_some() => sentence.add(say!("Its links are still followed.")),
        None => {}
    }
    if let Some(rule) =
        ruling.noarchive().filter(|_| profile.has_cached_copies && ruling.noindex().is_none())
    {
        sentence.add(say!("There is **no cached copy**, because of {}.", located(rule)));
    }
    let bans = [ruling.noindex(), ruling.nofollow(), ruling.noarchive()];
    let assumed = bans.into_iter().flatten().find(|rule| ruling.fate(rule) == Fate::Assumed);
    match assumed {
        Some(rule) => sentence.add(say!(
            "(No source lists {} for {}; we assume its usual meaning.)",
            code(&rule.text),
            name
        )),
        None if bans.iter().any(Option::is_some) => sentence.add(cite(profile.evidence)),
        None => {}
    }
    let mut details = Vec::new();
    if ruling.noindex().is_none() {
        details.extend(idle_noindex(case, page, ruling));
        details.extend(idle_expiry(case, page, ruling));
    }
    if let Some(status) = page.headers.status.filter(|status| !(200..300).contains(&status.code)) {
        details.push(say!(
            "The page itself answers with **status** {} on {}. Search engines index only pages that answer with success, whatever their tags allow.",
            strong(&status.code.to_string()),
            Part::HeaderLine(status.line)
        ));
    }
    Step { sentence, details, ..Step::default() }
}

/// Someone who wrote `noindex` and sees "may be indexed" needs the reason first.
fn idle_noindex(case: &Case, page: &Page, ruling: &Ruling) -> Option<Sentence> {
    let is_noindex =
        |rule: &&PageRule| matches!(rule.directive, Some(Directive::Noindex | Directive::None));
    let rule = page.rules().find(is_noindex)?;
    let profile = case.crawler.profile().page;
    let reason = match ruling.fate(rule) {
        Fate::ForAnotherCrawler => {
            say!("it is addressed to {}.", code(rule.audience.as_deref()?))
        }
        Fate::FromEarlierResponse => say!("it belongs to an earlier response, such as a redirect."),
        Fate::OverriddenBy(winner) | Fate::PartlyOverriddenBy(winner)
            if profile.conflict.value == Conflict::PermissiveWins =>
        {
            say!(
                "when rules conflict {} takes the permissive one, {}. {}",
                case.name,
                located(winner),
                cite(profile.conflict.evidence)
            )
        }
        _ => say!("{} does not support it. {}", case.name, cite(profile.evidence)),
    };
    Some(say!("The {} has no effect here: {}", located(rule), reason))
}

/// So does someone who wrote `unavailable_after`.
fn idle_expiry(case: &Case, page: &Page, ruling: &Ruling) -> Option<Sentence> {
    let mut rules = page.rules().filter(|rule| rule.directive == Some(Directive::UnavailableAfter));
    rules.find_map(|rule| {
        let reason = match (ruling.fate(rule), rule.value) {
            (Fate::Waiting, Value::Date(Ok(date))) => {
                say!("It keeps the page out only after {}.", format_date(date))
            }
            (Fate::Invalid, _) => unusable(rule),
            (Fate::Undocumented, _) => say!("No source says that {} obeys it.", case.name),
            _ => return None,
        };
        Some(say!("The {} is not applied. {}", located(rule), reason))
    })
}

fn located(rule: &PageRule) -> Sentence {
    say!("{} on {}", code(&rule.text), place(rule.origin, rule.line))
}
