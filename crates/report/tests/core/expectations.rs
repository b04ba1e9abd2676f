use robots_matcher::{Crawler, RobotsTxt};
use robots_page::Page;
use robots_report::Target;
use robots_report::expectations::{Expectation, Judge, parse};

fn written(text: &str) -> Vec<String> {
    parse(text).into_iter().map(|line| line.unwrap().to_string()).collect()
}

#[test]
fn files_as_people_save_them_read_alike() {
    for text in [
        "# Goals\nallow Googlebot /news # stays open\n\nblock GPTBot /a,b\n",
        "\u{FEFF}ALLOW\tgooglebot\t/news\r\n\t\t\r\nDisallow: gptbot /a,b#top",
        "allow;Googlebot;/news\r;;\rblocked;GPTBot;/a,b",
        "\"allow\",\"Googlebot\",\"/news\"\n\"block\",\"GPTBot\",\"/a,b\"",
    ] {
        assert_eq!(written(text), ["allow Googlebot /news", "block GPTBot /a,b"], "{text}");
    }
}

#[test]
fn a_bad_line_is_named_and_spares_the_rest() {
    let lines = parse(
        "My goals\nallow /news\nblock Yahoo! Slurp /x\ndelay Slurp soon\nallow Slurp mailto:a\nallow Slurp /",
    );
    let bad: Vec<_> = lines.iter().filter_map(|line| Some(line.as_ref().err()?.line)).collect();
    assert_eq!((bad, lines.len()), (vec![1, 2, 3, 4, 5], 6));
}

#[test]
fn a_pin_reads_back_as_itself() {
    for (name, typed) in [
        ("Slurp", "/a b#c"),
        ("Slurp", "https://example.com//a"),
        ("My own bot", "/a"),
        ("a,b", "/"),
        ("#1", "/"),
        ("bot #2", "/"),
    ] {
        let pin = Expectation::pin(&Crawler::identify(name), &Target::parse(typed).unwrap(), false);
        let read = parse(&pin.to_string()).remove(0).unwrap();
        assert_eq!(
            (read.crawler.token(), read.target.path(), read.wanted),
            (name, pin.target.path(), pin.wanted)
        );
    }
}

#[test]
fn a_link_has_to_be_followed_to_reach_a_url() {
    let page = Page::read("<a href=/a>A</a> <iframe src=/b></iframe>", "");
    let mut judge = Judge::new(&RobotsTxt::parse(b""), &page, None);
    let goals =
        parse("reach Slurp /a\nreach Slurp https://shop.example/a\nreach Slurp /b\nreach Slurp /c");
    let met: Vec<_> = goals.into_iter().map(|goal| judge.judge(&goal.unwrap()).is_met).collect();
    assert_eq!(met, [true, true, false, false]);
}

#[test]
fn verdicts_page_rules_and_delays_are_judged() {
    let robots = RobotsTxt::parse(b"User-agent: *\nCrawl-delay: 0.5\nDisallow: /a");
    let mut judge =
        Judge::new(&robots, &Page::read("<meta name=robots content=noindex>", ""), None);
    let goals = "block Slurp /a\nallow Slurp /a\nnoindex Slurp /b\nnoindex Slurp /a\nfollow Slurp /b\ndelay Slurp 0.5\ndelay Googlebot 0.5";
    let met: Vec<_> =
        parse(goals).into_iter().map(|goal| judge.judge(&goal.unwrap()).is_met).collect();
    assert_eq!(met, [true, false, true, false, true, true, false]);
}
