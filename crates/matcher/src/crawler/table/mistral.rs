use super::prelude::*;

const HELP: Evidence = Evidence::secondary(
    &Source::new("Mistral's page on its crawlers", "https://docs.mistral.ai/robots")
        .dated("autumn 2026"),
);

const MISTRAL: Profile =
    Profile { operator: "Mistral", obeys: HELP.says(Obeys::Yes), ..Profile::UNKNOWN };

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "MistralAI-Training",
        purpose: Purpose::AiTraining,
        about: "Collects pages to train Mistral's models.",
        ..MISTRAL
    },
    Profile {
        token: "MistralAI-Index",
        purpose: Purpose::AiSearch,
        about: "Crawls for Mistral's AI search.",
        obeys: Evidence::UNKNOWN.says(Obeys::Maybe),
        notes: &[
            HELP.notes(Occasion::CardOnly, "Mistral does not state whether it obeys robots.txt.")
        ],
        ..MISTRAL
    },
    Profile {
        token: "MistralAI-User",
        purpose: Purpose::UserTriggered,
        about: "Fetches a page when a Mistral user asks for it.",
        obeys: Evidence::UNKNOWN.says(Obeys::Maybe),
        user_agent: header(webkit!(
            "; compatible; MistralAI-User/1.0; +https://docs.mistral.ai/robots)"
        )),
        notes: &[HELP.notes(
            Occasion::CardOnly,
            "Lists of crawlers disagree on whether it obeys robots.txt.",
        )],
        ..MISTRAL
    },
];
