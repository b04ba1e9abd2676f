use super::prelude::*;

const HELP: Evidence = Evidence::vendor(
    &Source::new("Amazon's page on its bots", "https://developer.amazon.com/amazonbot")
        .dated("autumn 2026"),
);

const PAGE: PageProfile = PageProfile {
    evidence: HELP,
    documented: &[Directive::Noindex, Directive::None, Directive::Noarchive],
    notes: &[HELP.notes(Occasion::CardOnly, "For Amazon `noindex` and `none` mean do not index, and `noarchive` means do not use for training.")],
    ..PageProfile::LISTED
};

const AMAZON: Profile = Profile {
    operator: "Amazon",
    obeys: HELP.says(Obeys::Yes),
    delay: HELP.says(DelaySupport::Ignores),
    status: HELP.says(&StatusRules::FAILURE_ALLOWS_ALL),
    page: &PAGE,
    ..Profile::UNKNOWN
};

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "Amazonbot",
        purpose: Purpose::AiTraining,
        about: "Crawls for Amazon's products and to train its models.",
        user_agent: HELP.says(Some(webkit!("; compatible; Amazonbot/0.1) Chrome/W.X.Y.Z Safari/537.36"))),
        notes: &[HELP.notes(Occasion::CardOnly, "Its copy of robots.txt may be 30 days old.")],
        ..AMAZON
    },
    Profile {
        token: "Amzn-SearchBot",
        purpose: Purpose::AiSearch,
        about: "Crawls for search in Amazon's products.",
        notes: &[HELP.notes(Occasion::Unnamed, "When it is not named, Amzn-SearchBot follows the rules given to other search crawlers. Amazon does not say which, so name it to be sure.")],
        ..AMAZON
    },
    Profile {
        token: "Amzn-User",
        purpose: Purpose::UserTriggered,
        about: "Fetches a page when a user of an Amazon product asks for it.",
        obeys: HELP.says(Obeys::Maybe),
        ..AMAZON
    },
];
