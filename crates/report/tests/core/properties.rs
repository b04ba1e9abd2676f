use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use robots_matcher::{Crawler, RobotsTxt};
use robots_page::Page;
use robots_report::{Checker, Target, expectations};

const FILE_PIECES: &[&str] = &[
    "\nUser-agent: ",
    "\nUser-agent: *",
    "\nDisallow: ",
    "\nDisallow: /",
    "\nAllow: /",
    "\nCrawl-delay: ",
    "Slurp",
    "Googlebot",
    "\n",
    "/",
    "*",
    "$",
    "a",
    "A",
    "é",
    "%2f",
    "?",
    "1",
    " ",
    "“",
    "\x1b[2J",
    "://",
];
const URL_PIECES: &[&str] = &[
    "/", "/", "a", "A", ".", "..", "?", "%", "%2e", "%2E", "%2F", "%2f", "'", "[", "|", "^", ":",
    "@", "-", "1", "0x", "xn--", "é",
];

fn file() -> impl Strategy<Value = Vec<u8>> {
    let word = select(FILE_PIECES).prop_map(|it| it.as_bytes().to_vec());
    let piece = prop_oneof![9 => word, 1 => vec(any::<u8>(), 1..3)];
    vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn url() -> impl Strategy<Value = String> {
    let start = select(&["/", "https://", "https://a.", "http://example.com/"][..]);
    (start, vec(select(URL_PIECES), 0..7))
        .prop_map(|(start, pieces)| format!("{start}{}", pieces.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A leading space sends any text down the path that parses it in full.
    #[test]
    fn the_shortcut_for_tidy_urls_agrees_with_the_parser(typed in url()) {
        let read = |text: &str| {
            Target::parse(text).map(|it| (it.origin().map(str::to_owned), it.path().to_owned()))
        };
        prop_assert_eq!(read(&typed), read(&format!(" {typed}")));
    }

    #[test]
    fn any_file_is_explained_in_text_that_is_safe_in_a_terminal(
        file in file(),
        path in url(),
        name in select(&["Slurp", "Googlebot", "Yahoo!-AdCrawler", "YandexBot", "\x1b"][..]),
    ) {
        let robots = RobotsTxt::parse(&file);
        let (checker, target) =
            (Checker::new(&robots, &Crawler::identify(name)), Target::raw(&path));
        let report = checker.report(&target, &Page::default(), None);
        prop_assert!(!report.explanation().concat().contains(char::is_control));
        let marks = checker.marks(Some(&target));
        let deciding = robots
            .lines()
            .find(|line| marks.mark(line).badge.is_some_and(|it| it.text.starts_with("decides")));
        prop_assert_eq!(deciding.map(|line| line.number), report.answer.line);
        let text = String::from_utf8_lossy(&file);
        prop_assert!(expectations::parse(&text).len() <= text.split(['\n', '\r']).count());
    }
}
