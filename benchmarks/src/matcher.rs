//! The matcher beside the crates fast-robots and texting_robots.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result};
use robots_matcher::{Crawler, RobotsTxt};

use crate::inputs;
use crate::timing::{medians, show};

/// No size limit cuts a file short for this name, so every parser does the same work.
pub const NAME: &str = "Benchbot";

const PEER_LIMIT: usize = 500 << 10;

pub const SITES: [&str; 3] = ["forums.macrumors.com", "www.mcafee.com", "docs.oracle.com"];

pub fn run(corpus: &Path) -> Result<()> {
    println!("| Work | Ours | fast-robots | texting_robots | Ratio to the faster | Target |");
    println!("|---|--:|--:|--:|--:|--:|");
    let files = read_corpus(corpus)?;
    let one_path = ["/news/2024/story.html?ref=home".to_owned()];
    for name in ["Googlebot", "Slurp", NAME] {
        row(
            &format!("Parse and one check, per corpus file, as {name}"),
            name,
            &files,
            &one_path,
            2,
        );
    }
    for site in SITES {
        let file = read_site(corpus, site)?;
        let label = format!("Parse and 1,000 checks, {site} ({} B)", file.len());
        row(&label, NAME, &[&file], &inputs::paths(&file, 1000), 2);
    }
    for kibibytes in [2, 20, 200] {
        let file = inputs::ordinary_file(kibibytes << 10).into_bytes();
        let label = format!("Parse and 1,000 checks, generated ({kibibytes} KiB)");
        row(&label, NAME, &[&file], &inputs::paths(&file, 1000), 2);
    }
    let file = inputs::wildcard_file(PEER_LIMIT).into_bytes();
    row("500 KiB of `/*word*word*N$`, 100 checks", NAME, &[&file], &inputs::paths(&file, 100), 5);
    Ok(())
}

/// Every file that the peers accept.
pub fn read_corpus(corpus: &Path) -> Result<Vec<Vec<u8>>> {
    let files = fs::read_dir(corpus)?.map(|entry| fs::read(entry?.path()));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    Ok(files.into_iter().filter(|file| file.len() < PEER_LIMIT).collect())
}

pub fn read_site(corpus: &Path, site: &str) -> Result<Vec<u8>> {
    fs::read(corpus.join(format!("{site}.txt")))
        .with_context(|| format!("no {site}.txt in the corpus"))
}

fn row(label: &str, name: &str, files: &[impl AsRef<[u8]>], paths: &[String], target: u32) {
    let per_file =
        |check: &dyn Fn(&[u8]) -> usize| files.iter().map(|it| check(black_box(it.as_ref()))).sum();
    let allowed = |test: &dyn Fn(&str) -> bool| paths.iter().filter(|path| test(path)).count();
    let [ours, direct, compiled, texting] = medians([
        &|| {
            per_file(&|file| {
                let policy = RobotsTxt::parse(file).policy(&Crawler::identify(black_box(name)));
                allowed(&|path| policy.check(path).is_allowed())
            })
        },
        &|| {
            per_file(&|file| {
                let text = String::from_utf8_lossy(file);
                let robots = fast_robots::RobotsTxt::parse(&text);
                allowed(&|path| robots.is_allowed(name, path))
            })
        },
        &|| {
            per_file(&|file| {
                let text = String::from_utf8_lossy(file);
                let robots = fast_robots::RobotsTxt::parse(&text);
                let matcher = robots.matcher();
                allowed(&|path| matcher.is_allowed(name, path))
            })
        },
        &|| {
            per_file(&|file| {
                texting_robots::Robot::new(name, file)
                    .map_or(0, |robot| allowed(&|path| robot.allowed(path)))
            })
        },
    ])
    .map(|time| time / files.len() as u32);
    let fast = direct.min(compiled);
    let ratio = fast.min(texting).as_secs_f64() / ours.as_secs_f64();
    println!(
        "| {label} | {} | {} | {} | {ratio:.1}x | {target}x |",
        show(ours),
        show(fast),
        show(texting)
    );
}
