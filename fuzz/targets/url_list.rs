#![no_main]

use robots_audit::list::{CheckedList, SourceOptions, UrlSource};
use robots_matcher::{Crawler, RobotsTxt};

libfuzzer_sys::fuzz_target!(|list: &[u8]| {
    let robots = RobotsTxt::parse(b"User-agent: *\nDisallow: /a");
    let checked = UrlSource::open(list, &SourceOptions::default()).and_then(|source| {
        CheckedList::read(source, &robots, &[Crawler::named("Slurp")], usize::MAX)
    });
    if let Ok(checked) = checked {
        checked.rows().for_each(|row| drop(row.complaint()));
    }
});
