//! Delays, sitemaps and usage signals.

use crate::diff;

fn told(old: &str, new: &str, crawlers: &[&str]) -> Vec<String> {
    let comparison = diff(old, new, crawlers);
    assert!(comparison.changes.is_empty());
    comparison.preview(9).iter().map(|sentence| sentence.to_string()).collect()
}

#[test]
fn a_delay_matters_only_to_those_who_would_wait_differently() {
    let (old, new) = ("User-agent: *|Crawl-delay: 30", "User-agent: *|Crawl-delay: 60");
    let sentence =
        "`Crawl-delay` for Slurp: was 30 s · up to 2,880 a day, now 60 s · up to 1,440 a day.";
    assert_eq!(told(old, new, &["Slurp", "bingbot", "Googlebot"]), [sentence]);
    let ignored = diff(old, new, &["bingbot", "Googlebot"]);
    assert!(ignored.is_harmless() && ignored.settings.len() == 2);
}

#[test]
fn sitemaps_are_a_set() {
    assert!(
        diff("Sitemap: /a|Sitemap: /b|Sitemap: /a", "Sitemap: /b|sitemap:/a", &[]).is_harmless()
    );
    assert_eq!(told("Sitemap: /a", "Sitemap: /b", &[]), ["`Sitemap`: was `/a`, now `/b`."]);
    assert_eq!(told("Sitemap: /a", "", &[]), ["`Sitemap`: removes `/a`."]);
}

#[test]
fn correcting_a_sitemaps_key_gives_it_new_readers() {
    let sentence = "`Sitemap`: was `/a`, which some crawlers do not read, now `/a`.";
    assert_eq!(told("Site-map: /a", "Sitemap: /a", &[]), [sentence]);
}

#[test]
fn a_usage_signal_is_lost_to_a_crawler_that_leaves_its_group() {
    let old = "User-agent: *|Content-Signal: ai-train=no|Disallow:|";
    let new = format!("{old}User-agent: GPTBot|Disallow:");
    assert_eq!(told(old, &new, &[]), ["`Content-Signal` for GPTBot: removes `ai-train=no`."]);
}
