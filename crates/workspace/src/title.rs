//! What a document is called. Every word comes from a parsed value, so none can be a secret.

use robots_matcher::{Dialect, Key, RobotsTxt};
use robots_report::sentence::{count, quote};
use robots_report::{Target, secrets, written_line};

use crate::State;

/// The site of our examples, which says nothing of the user's.
const SAMPLE_HOST: &str = "example.com";
const USUAL_FILE_NAME: &str = "robots.txt";

/// The exercise's or the lesson's title, the file's name, or the site's host.
pub(crate) fn title(state: &State, label: &str) -> String {
    if let Some(exercise) = state.learn.exercise.as_ref().filter(|_| state.learn.lesson.is_empty())
    {
        let is_usable = !exercise.title.trim().is_empty()
            && secrets::whole_line(exercise.title.as_bytes()).is_none();
        return if is_usable { quote(exercise.title.as_bytes()) } else { "Exercise".to_owned() };
    } else if !label.is_empty() && !label.eq_ignore_ascii_case(USUAL_FILE_NAME) {
        return quote(label.as_bytes());
    } else if !state.learn.lesson.is_empty() {
        return "Lesson".to_owned();
    }
    let of_url = host(&state.url);
    let own_host = of_url.clone().filter(|host| host != SAMPLE_HOST);
    let host = own_host.or_else(|| sitemap_host(state)).or(of_url);
    quote(host.as_deref().unwrap_or(USUAL_FILE_NAME).as_bytes())
}

/// The file's length and its last rule, which is the likeliest to be the user's own.
pub(crate) fn detail(state: &State) -> String {
    let robots = RobotsTxt::parse(&state.robots);
    let lines = count(robots.line_count() as usize, "line");
    let last_rule = robots.records(&Dialect::RFC_9309).filter(|it| it.key.is_rule()).last();
    match last_rule.map(|rule| written_line(&robots, rule.line)) {
        Some(robots_report::Part::Code(rule)) => format!("{lines} · {rule}"),
        _ => lines,
    }
}

fn host(url: &str) -> Option<String> {
    let target = Target::parse(url).ok()?;
    Some(target.origin()?.split_once("://")?.1.to_owned())
}

fn sitemap_host(state: &State) -> Option<String> {
    let robots = RobotsTxt::parse(&state.robots);
    let mut fields = robots.other_lines().filter_map(|line| line.field());
    let sitemap = fields.find(|field| field.key == Key::Sitemap)?;
    host(str::from_utf8(robots.text(sitemap.value)).ok()?)
}
