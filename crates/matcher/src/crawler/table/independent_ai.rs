//! Operators with one AI crawler each.

use super::prelude::*;

const COMMON_CRAWL: Evidence = Evidence::secondary(
    &Source::new("Common Crawl's FAQ", "https://commoncrawl.org/faq").dated("autumn 2026"),
);
const TOUTIAO: Evidence = Evidence::secondary(
    &Source::new("Toutiao's webmaster help", "https://zhanzhang.toutiao.com/docs/intro/26899")
        .dated("autumn 2026"),
);

pub(super) const CRAWLERS: &[Profile] = &[
    Profile {
        token: "CCBot",
        operator: "Common Crawl",
        purpose: Purpose::AiTraining,
        about: "Builds an open archive of the web, which others use to train models.",
        obeys: COMMON_CRAWL.says(Obeys::Yes),
        delay: COMMON_CRAWL.says(DelaySupport::UNCAPPED),
        user_agent: header("CCBot/2.0 (https://commoncrawl.org/faq/)"),
        ..Profile::UNKNOWN
    },
    Profile {
        token: "Bytespider",
        operator: "ByteDance",
        purpose: Purpose::AiTraining,
        about: "Crawls for search according to ByteDance, and for training according to a third party.",
        obeys: AI_ROBOTS_LIST.says(Obeys::Maybe),
        user_agent: header(
            "Mozilla/5.0 (Linux; Android 8.0; Pixel 2 Build/OPD3.170816.012) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/58.0.9038.1080 Mobile Safari/537.36; Bytespider",
        ),
        notes: &[
            TOUTIAO
                .notes(Occasion::CardOnly, "ByteDance does not say whether it obeys robots.txt."),
            AI_ROBOTS_LIST.notes(Occasion::Blocked, "Bytespider is reported to ignore robots.txt."),
        ],
        ..Profile::UNKNOWN
    },
];
