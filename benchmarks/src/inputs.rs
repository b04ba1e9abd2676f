//! Seeded, generated inputs.

use std::fmt::Write;

use fastrand::Rng;
use robots_matcher::{Dialect, Profile, RobotsTxt};

const SEED: u64 = 9309;

/// Paths of which half fall under one of the file's rules and half are unrelated to it.
pub fn paths(file: &[u8], count: usize) -> Vec<String> {
    let (robots, mut rng) = (RobotsTxt::parse(file), Rng::with_seed(SEED));
    let rules = robots.records(&Dialect::GOOGLE).filter(|record| record.key.is_rule());
    let patterns: Vec<_> =
        rules.map(|rule| String::from_utf8_lossy(robots.text(rule.value))).collect();
    let path = |position: usize| match rng.choice(&patterns).filter(|_| position.is_multiple_of(2))
    {
        Some(pattern) => {
            let filled = pattern.replace('*', &word(&mut rng));
            let ending = if filled.ends_with('$') { String::new() } else { word(&mut rng) };
            format!("/{}{ending}", filled.trim_start_matches('/').trim_end_matches('$'))
        }
        None => {
            format!("/{}/{}/{}.html?id={position}", word(&mut rng), word(&mut rng), word(&mut rng))
        }
    };
    (0..count).map(path).collect()
}

/// Rules like `/*word*word*N$`.
pub fn wildcard_file(bytes: usize) -> String {
    file_of(bytes, |rng, number| format!("Disallow: /*{}*{}*{number}$", word(rng), word(rng)))
}

/// A shop's kind of file: folders, some exceptions, some parameters, a few named groups.
pub fn ordinary_file(bytes: usize) -> String {
    file_of(bytes, |rng, number| match rng.u8(..20) {
        0 => format!("Disallow: /*?{}=", word(rng)),
        1 => format!("Disallow: /{}/*.pdf$", word(rng)),
        2 | 3 => format!("Allow: /{}/{}/{}", word(rng), word(rng), word(rng)),
        4 => format!("# {} {number}", word(rng)),
        _ => format!("Disallow: /{}/{}/", word(rng), word(rng)),
    }) + "\nUser-agent: Slurp\nCrawl-delay: 1\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n"
}

/// The file with one more rule in the middle.
pub fn edited(file: &[u8]) -> Vec<u8> {
    let half = file.len() / 2;
    let middle = half + file[half..].iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    [&file[..middle], b"Disallow: /new/*/drafts\n", &file[middle..]].concat()
}

pub fn page(bytes: usize) -> String {
    let head = "<!doctype html><title>Lamps</title><meta name=robots content=noarchive>\n";
    text_of(head, bytes, |rng, number| {
        let words: Vec<_> = (0..12).map(|_| word(rng)).collect();
        format!(
            "<p class=\"item\">{} <a href=\"/{}/{number}\">more</a></p>",
            words.join(" "),
            word(rng)
        )
    })
}

pub fn url_list(file: &[u8], count: usize) -> String {
    paths(file, count).iter().flat_map(|path| ["https://example.com", path, "\n"]).collect()
}

/// In the combined format, from every crawler whose header is known.
pub fn access_log(file: &[u8], count: usize) -> String {
    let agents: Vec<_> = Profile::all().filter_map(|profile| profile.user_agent.value).collect();
    let line = |(number, path): (usize, &String)| {
        let (time, agent) = (number / 20, agents[number % agents.len()]);
        let clock = format!("{:02}:{:02}:{:02}", time / 3600 % 24, time / 60 % 60, time % 60);
        format!(
            "192.0.2.1 - - [02/Jan/2027:{clock} +0000] \"GET {path} HTTP/1.1\" 200 512 \"-\" \"{agent}\"\n"
        )
    };
    paths(file, count).iter().enumerate().map(line).collect()
}

fn file_of(bytes: usize, line: impl Fn(&mut Rng, usize) -> String) -> String {
    text_of("User-agent: *\n", bytes, line)
}

fn text_of(head: &str, bytes: usize, line: impl Fn(&mut Rng, usize) -> String) -> String {
    let (mut file, mut rng) = (head.to_owned(), Rng::with_seed(SEED));
    for number in 0.. {
        let line = line(&mut rng, number);
        if file.len() + line.len() >= bytes {
            break;
        }
        writeln!(file, "{line}").unwrap();
    }
    file
}

fn word(rng: &mut Rng) -> String {
    let syllables = rng.usize(2..5);
    let mut letter = |letters: &[u8]| char::from(letters[rng.usize(..letters.len())]);
    (0..syllables).flat_map(|_| [letter(b"bcdfghklmnprstvw"), letter(b"aeiou")]).collect()
}
