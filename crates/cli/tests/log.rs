//! `robots log`.

mod support;

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use serde_json::json;
use support::Run;

const LOG: &str = r#"192.0.2.1 - - [01/Mar/2024:10:00:00 +0000] "GET /robots.txt HTTP/1.1" 200 9 "-" "Mozilla/5.0 (compatible; Yahoo! Slurp)"
192.0.2.1 - - [01/Mar/2024:10:00:01 +0000] "GET /cart/\x1B[2J HTTP/1.1" 200 9 "-" "Mozilla/5.0 (compatible; Yahoo! Slurp)"
192.0.2.1 - - [01/Mar/2024:10:00:02 +0000] "GET / HTTP/1.1" 200 9 "-" "Mozilla/5.0 (compatible; Yahoo! Slurp)"
192.0.2.7 - - [01/Mar/2024:10:00:02 +0000] "GET /cart/ HTTP/1.1" 200 9 "-" "Mozilla/5.0 Firefox/128.0"
"#;

fn with_log(log: impl AsRef<[u8]>) -> Run {
    Run::new()
        .file("robots.txt", "User-agent: *\nCrawl-delay: 5\nDisallow: /cart/\n")
        .file("log", log)
}

#[test]
fn a_gzipped_log_gives_each_crawlers_figures() {
    let mut packed = Vec::new();
    GzEncoder::new(LOG.as_bytes(), Compression::fast()).read_to_end(&mut packed).unwrap();
    let out = with_log(packed).robots("log robots.txt log --format json");
    let slurp = &out.json()["crawlers"][0];
    let keys =
        ["crawler", "requests", "robots_txt_requests", "forbidden", "crawl_delay", "too_soon"];
    assert_eq!(json!(keys.map(|key| &slurp[key])), json!(["Slurp", 3, 1, 1, 5, 1]));
    assert_eq!(out.code, 1);
}

#[test]
fn every_format_says_that_a_name_can_be_forged_and_shows_no_address() {
    for options in ["-f text", "-f json", "-f csv", "-f markdown", "--forbidden -f csv"] {
        let out = with_log(LOG).robots(&format!("log robots.txt log {options}"));
        let all = out.stdout + &out.stderr;
        assert!(all.contains("Slurp") && all.contains("anyone can forge"), "{all}");
        assert!(!all.contains("192.0.2") && !all.contains('\u{1B}'), "{all}");
    }
}

#[test]
fn the_exit_status_tells_a_clean_log_from_a_file_that_is_none() {
    assert_eq!(with_log(LOG.lines().next().unwrap()).robots("log robots.txt log").code, 0);
    let out = with_log("/a\n").robots("log robots.txt log");
    assert!(out.code == 2 && out.stderr.contains("combined format"), "{out:?}");
}
