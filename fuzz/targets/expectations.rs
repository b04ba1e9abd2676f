#![no_main]

use robots_matcher::RobotsTxt;
use robots_page::Page;
use robots_report::expectations::{Judge, parse};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let robots = RobotsTxt::parse(b"User-agent: *\nDisallow: /a");
    let mut judge = Judge::new(&robots, &Page::default(), None);
    for expectation in parse(text).into_iter().flatten() {
        judge.judge(&expectation);
        // The page saves pins by writing them out, so what is written has to read back.
        let again = parse(&expectation.to_string()).remove(0).unwrap();
        assert_eq!(
            (again.wanted, again.crawler.token()),
            (expectation.wanted, expectation.crawler.token())
        );
    }
});
