use super::prelude::*;

const DIRECTORY: Evidence =
    Evidence::secondary(&Source::new("Hall's directory", "https://usehall.com/agents/duckduckbot"));
const ASSIST_HELP: Evidence = Evidence::secondary(
    &Source::new(
        "DuckDuckGo's help",
        "https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot",
    )
    .dated("autumn 2026"),
);

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "DuckDuckBot",
        operator: "DuckDuckGo",
        purpose: Purpose::Search,
        about: "Crawls for DuckDuckGo.",
        obeys: DIRECTORY.says(Obeys::Yes),
        user_agent: header("DuckDuckBot/1.1; (+http://duckduckgo.com/duckduckbot.html)"),
        ..Profile::UNKNOWN
    },
    Profile {
        token: "DuckAssistBot",
        operator: "DuckDuckGo",
        purpose: Purpose::AiSearch,
        about: "Fetches pages for DuckDuckGo's AI answers.",
        obeys: ASSIST_HELP.says(Obeys::Yes),
        user_agent: header("DuckAssistBot/1.2; (+http://duckduckgo.com/duckassistbot.html)"),
        notes: &[ASSIST_HELP.notes(Occasion::Blocked, "A new block takes up to 72 hours to work.")],
        ..Profile::UNKNOWN
    },
];
