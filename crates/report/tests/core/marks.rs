use robots_matcher::{Crawler, RobotsTxt};
use robots_report::{Checker, Target};

#[test]
fn each_line_shows_what_the_crawler_makes_of_it() {
    let file = "User-agent: *\nDisallow: /a\n\nUser-agent: Slurp\nDisalow: /b\nDisallow: /s*\nAllow: /s\nUser-agent: Slurp\nSitemap: /x";
    let robots = RobotsTxt::parse(file.as_bytes());
    let marks = Checker::new(&robots, &Crawler::named("Slurp")).marks(Some(&Target::raw("/s")));
    let found: Vec<_> = robots
        .lines()
        .map(|line| marks.mark(&line))
        .map(|mark| (mark.is_in_chosen_group, mark.is_skipped, mark.badge.map_or("", |it| it.text)))
        .collect();
    let expected = [
        (false, true, "not read by this crawler"),
        (false, true, ""),
        (false, false, ""),
        (true, false, "chosen group"),
        (true, true, ""),
        (true, false, "decides"),
        (true, false, "matches, but later"),
        (false, true, "not read by this crawler"),
        (false, false, ""),
    ];
    assert_eq!(found, expected);
}
