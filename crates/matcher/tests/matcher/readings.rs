use robots_matcher::Reading::{self, *};
use robots_matcher::{Crawler, DialectId, RobotsTxt};

fn dissent(file: &str, crawler: &Crawler, path: &str) -> Vec<Reading> {
    let readings = RobotsTxt::parse(file.as_bytes()).readings(crawler);
    readings.check(path).dissent.map_or(Vec::new(), |(other, _)| other.readings.clone())
}

#[test]
fn the_dissent_is_the_smallest_set_of_readings_that_differs() {
    let slurp = Crawler::named("Slurp");
    let file = "User-agent: slurp\nDisallow: /x\nUser-agent: *\nDisallow: /\nAllow: /x";
    assert_eq!(dissent(file, &slurp, "/x"), [LongestMatch, CaseSensitiveName]);
    assert_eq!(dissent(file, &slurp, "/y"), [CaseSensitiveName]);
}

#[test]
fn a_forced_dialect_has_no_other_readings() {
    let file = "User-agent: *\nDisallow: /\nAllow: /x";
    assert_eq!(dissent(file, &Crawler::named("Slurp"), "/x"), [LongestMatch]);
    assert_eq!(dissent(file, &Crawler::named("Slurp").with_dialect(DialectId::Yahoo), "/x"), []);
}

#[test]
fn a_crawler_that_ignores_the_file_is_never_in_doubt() {
    let file = "User-agent: *\nDisallow: /\nAllow: /x";
    assert_eq!(dissent(file, &Crawler::named("Perplexity-User"), "/x"), []);
}
