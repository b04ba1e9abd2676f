use super::prelude::*;

const HELP: Evidence = Evidence::secondary(
    &Source::new(
        "Perplexity's page on its crawlers",
        "https://docs.perplexity.ai/docs/resources/perplexity-crawlers",
    )
    .dated("autumn 2026"),
);

const PERPLEXITY: Profile =
    Profile { operator: "Perplexity", obeys: HELP.says(Obeys::Yes), ..Profile::UNKNOWN };

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "PerplexityBot",
        purpose: Purpose::AiSearch,
        about: "Crawls for Perplexity's search.",
        user_agent: header(webkit!(
            "; compatible; PerplexityBot/1.0; +https://perplexity.ai/perplexitybot)"
        )),
        ..PERPLEXITY
    },
    Profile {
        token: "Perplexity-User",
        purpose: Purpose::UserTriggered,
        about: "Fetches a page when a Perplexity user asks for it.",
        obeys: HELP.says(Obeys::No),
        user_agent: header(webkit!(
            "; compatible; Perplexity-User/1.0; +https://perplexity.ai/perplexity-user)"
        )),
        notes: &[HELP.notes(
            Occasion::CardOnly,
            "Perplexity says that this fetcher generally ignores robots.txt.",
        )],
        ..PERPLEXITY
    },
];
