//! What each field is for.

use robots_matcher::Key;

/// The fields worth suggesting, the commonest first, each with a few words.
pub(super) const SUGGESTED: [(Key, &str); 9] = [
    (Key::UserAgent, "whom the rules below are for"),
    (Key::Disallow, "block paths"),
    (Key::Allow, "make an exception"),
    (Key::Sitemap, "where your pages are listed"),
    (Key::CrawlDelay, "seconds between requests"),
    (Key::CleanParam, "parameters that Yandex drops"),
    (Key::ContentSignal, "a preference on AI use"),
    (Key::ContentUsage, "a preference on AI use (draft)"),
    (Key::License, "where your terms are"),
];

/// A template for `say!`.
pub(super) fn purpose(key: Key) -> &'static str {
    match key {
        Key::UserAgent => {
            "Names a crawler that the rules below are for. `*` stands for any that has no group of its own."
        }
        Key::Allow => "With no path, `Allow` does nothing.",
        Key::Disallow => {
            "With no path, `Disallow` blocks **nothing**. To block everything, write `Disallow: /`."
        }
        Key::CrawlDelay => {
            "Asks for so many seconds between requests. Some crawlers obey it; Google does not."
        }
        Key::Sitemap => {
            "Gives the full address of a list of your pages. It is for every crawler, wherever it stands."
        }
        Key::CleanParam => {
            "Tells Yandex which query parameters do not change a page. It neither allows nor blocks."
        }
        Key::ContentSignal => {
            "States whether content may be used for search, AI answers or AI training. It blocks nothing."
        }
        Key::ContentUsage => {
            "A draft that states whether content may be used for search or AI training. It blocks nothing."
        }
        Key::License => "Gives the address of your licensing terms. It blocks nothing.",
        Key::Host => {
            "Once named a site's main host for Yandex, which is reported to ignore it now."
        }
        Key::RequestRate | Key::VisitTime => {
            "From a proposal that was never adopted. No crawler in our table is known to obey it."
        }
        Key::Noindex => {
            "Not a robots.txt rule. `noindex` works in a page's robots tag or `X-Robots-Tag` header."
        }
        Key::Unknown => "Not a field that we know. Crawlers skip such a line.",
    }
}
