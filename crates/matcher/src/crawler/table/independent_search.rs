//! Search engines with one crawler each.

use super::prelude::*;
use crate::dialect::{NameMatch, SeveralGroups};

const SEZNAM: Evidence = Evidence::vendor(&Source::new(
    "Seznam's help",
    "https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control",
));
const NAVER: Evidence =
    Evidence::secondary(&Source::new("naligi.com on Naver's guide", "https://naligi.com"));
const MOJEEK: Evidence =
    Evidence::vendor(&Source::new("Mojeek's help", "https://www.mojeek.com/bot.html"));

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "SeznamBot",
        operator: "Seznam",
        purpose: Purpose::Search,
        about: "Crawls for Seznam, the Czech search engine.",
        obeys: SEZNAM.says(Obeys::Yes),
        chain_evidence: SEZNAM,
        user_agent: header(mozilla!("SeznamBot/4.0; +http://napoveda.seznam.cz/seznambot-intro/)")),
        notes: &[
            SEZNAM.notes(Occasion::CardOnly, "It follows the 1994 standard with `Allow` and other extensions."),
            Evidence::UNVERIFIED.notes(Occasion::CardOnly, "It supports wildcards and `Request-rate`."),
        ],
        ..Profile::UNKNOWN
    },
    Profile {
        token: "Yeti",
        operator: "Naver",
        purpose: Purpose::Search,
        about: "Crawls for Naver, the Korean search engine.",
        obeys: NAVER.says(Obeys::Yes),
        chain_evidence: NAVER,
        dialect: NAVER.says(Dialect::RFC_9309),
        precedence_evidence: NAVER,
        readings: &[],
        status: NAVER.says(&StatusRules {
            server_error: Some(Outcome::BlocksAll),
            no_answer: None,
            ..StatusRules::FAILURE_ALLOWS_ALL
        }),
        user_agent: header(mozilla!("Yeti/1.1; +http://naver.me/bot)")),
        ..Profile::UNKNOWN
    },
    Profile {
        token: "MojeekBot",
        operator: "Mojeek",
        purpose: Purpose::Search,
        about: "Crawls for Mojeek.",
        obeys: MOJEEK.says(Obeys::Yes),
        chain_evidence: MOJEEK,
        dialect: MOJEEK.says(Dialect {
            name_match: NameMatch::Anywhere,
            several_groups: SeveralGroups::First,
            ..Dialect::RFC_9309
        }),
        readings: &[Reading::FirstMatch, Reading::DelayEndsAgents],
        delay: MOJEEK.says(DelaySupport::Ignores),
        page: &PageProfile {
            evidence: MOJEEK,
            documented: &[Directive::Noindex, Directive::Nocache, Directive::Nofollow],
            ..PageProfile::LISTED
        },
        user_agent: header(mozilla!("MojeekBot/0.11; +https://www.mojeek.com/bot.html)")),
        notes: &[
            MOJEEK.notes(Occasion::CardOnly, "It fetches at most one page a second."),
            Evidence::UNKNOWN.notes(Occasion::CardOnly, "No source says whether it supports `Allow`, `*` or `$`. We read them as RFC 9309 does."),
        ],
        ..Profile::UNKNOWN
    },
];
