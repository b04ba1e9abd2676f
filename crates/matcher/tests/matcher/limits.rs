//! Size limits, and memory on input that has sunk other parsers.

use std::fmt::Write;

use allocation_counter::measure;
use robots_matcher::{Crawler, DialectId, RobotsTxt};

use crate::check;

/// A file in which byte 512,000 falls `before_limit` bytes into `tail`.
fn straddling(tail: &str, before_limit: usize) -> String {
    let head = "User-agent: *\nDisallow: /early\n#";
    format!("{head}{}\n{tail}", "-".repeat(512_000 - before_limit - head.len() - 1))
}

#[test]
fn google_cuts_the_file_in_the_middle_of_a_line() {
    let (file, google) =
        (straddling("Disallow: /abc\nDisallow: /late", 12), Crawler::named("Googlebot"));
    assert_eq!(check(&file, &google, "/ax"), (false, Some(4)));
    assert_eq!(check(&file, &google, "/late"), (true, None));
    assert_eq!(check(&file, &google.with_dialect(DialectId::Google), "/late"), (false, Some(5)));
}

#[test]
fn yandex_discards_a_file_one_byte_over_its_limit() {
    let yandex = Crawler::named("YandexBot");
    assert_eq!(check(&straddling("", 0), &yandex, "/early"), (false, Some(2)));
    assert_eq!(check(&straddling("#", 0), &yandex, "/early"), (true, None));
}

#[test]
fn a_plain_check_allocates_nothing() {
    let robots = RobotsTxt::parse(b"User-agent: *\nDisallow: /*?sort=\nAllow: /shop/");
    for dialect in DialectId::ALL {
        let policy = robots.policy(&Crawler::named("any").with_dialect(dialect));
        assert_eq!(measure(|| assert!(policy.check("/shop/lamps").is_allowed())).count_total, 0);
    }
}

#[test]
fn memory_stays_within_four_times_the_file() {
    let (mut one_group, mut many_groups) = (String::new(), String::new());
    for number in 0..10_000 {
        writeln!(one_group, "User-agent: crawler-{number}").unwrap();
        writeln!(many_groups, "User-agent: *\nDisallow: /section/{number}/*.pdf").unwrap();
    }
    one_group.push_str("User-agent: *\n");
    (0..10_000).for_each(|number| writeln!(one_group, "Disallow: /section/{number}/").unwrap());
    let one_line = format!("User-agent: *\nDisallow: /section/\nAllow: /{}", "a*".repeat(500_000));
    let blank = format!("User-agent: *\nDisallow: /section/{}", "\n".repeat(1_000_000));
    for file in [one_group, many_groups, one_line, blank] {
        let memory = measure(|| {
            let policy = RobotsTxt::parse(file.as_bytes()).policy(&Crawler::named("any"));
            assert!((0..20).all(|_| !policy.check("/section/7/a.pdf").is_allowed()));
        });
        assert!(
            memory.bytes_max < 4 * file.len() as u64,
            "{} for {}",
            memory.bytes_max,
            file.len()
        );
    }
}

#[test]
fn two_hundred_stars_need_no_backtracking() {
    let file = format!("User-agent: *\nDisallow: /{}b", "*a".repeat(200));
    let (path, crawler) = (format!("/{}", "a".repeat(2048)), Crawler::named("Googlebot"));
    assert_eq!(check(&file, &crawler, &path), (true, None));
    assert_eq!(check(&file, &crawler, &format!("{path}b")), (false, Some(2)));
}

#[test]
fn policies_that_share_a_large_group_keep_their_own_answers() {
    let rules: String = (0..300).map(|number| format!("Disallow: /{number}$\n")).collect();
    let text = format!(
        "User-agent: one\nUser-agent: two\nUser-agent: Baiduspider\nDisallow: /a\nAllow: /ab\n{rules}\
         User-agent: three\n{rules}"
    );
    let robots = RobotsTxt::parse(text.as_bytes());
    let policies =
        ["one", "two", "Baiduspider", "three"].map(|it| robots.policy(&Crawler::named(it)));
    let answers = policies.each_ref().map(|it| (it.groups()[0].agent.line, it.check("/ab").line()));
    assert_eq!(answers, [(1, Some(5)), (2, Some(5)), (3, Some(4)), (306, None)]);
}

#[test]
fn the_line_at_an_offset_is_found_among_lines_without_records() {
    let robots = RobotsTxt::parse(b"\xEF\xBB\xBFx\r\n\r\rAllow: /\r\n\n\r\ny\rz");
    for offset in 0..robots.bytes().len() + 2 {
        assert_eq!(robots.line_at(offset), robots.lines().find(|it| offset < it.next as usize));
    }
}
