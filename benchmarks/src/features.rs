//! The work that has no peer, natively and in the browser, at a usual size and ten times that.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use robots_audit::compare::{Budget, Scope, compare};
use robots_audit::lint::{Subject, lint};
use robots_audit::list::{CheckedList, SourceOptions, UrlSource};
use robots_audit::log::LogReport;
use robots_matcher::{Crawler, RobotsTxt};
use robots_page::Page;
use robots_report::overview::Overview;
use robots_report::page::links;
use robots_report::{Checker, Target};
use robots_workspace::share::{Choices, share};
use robots_workspace::{Bytes, Link, State};
use serde_json::json;

use crate::matcher::{SITES, read_site};
use crate::timing::{medians, show};
use crate::{SCRATCH, inputs, javascript, scratch_file};

const URL: &str = "https://example.com/shop/lamps?sort=price";

/// One size of every input.
struct Inputs {
    file: Vec<u8>,
    edited: Vec<u8>,
    page: String,
    list: String,
    log: String,
}

type Feature = fn(&Inputs) -> usize;

/// The key is the feature's name in browser/features.js.
const FEATURES: [(&str, &str, Feature); 8] = [
    ("explain", "Parse and explain, 20 KiB file", |it| {
        checker(it).report(&target(), &Page::default(), None).explanation().len()
    }),
    ("crawlers", "All crawlers, the same file", |it| {
        Overview::new(&RobotsTxt::parse(&it.file), &target(), "").sections.len()
    }),
    ("lint", "Lint", |it| lint(&Subject::robots(&it.file), usize::MAX).records().len()),
    ("diff", "Diff, one line changed", |it| {
        let [old, new] = [&it.file, &it.edited].map(|file| RobotsTxt::parse(file));
        let comparison = compare(&old, &new, &Scope::Everyone, &mut Budget::default());
        assert!(comparison.proven, "the budget ran out, so the time would flatter");
        comparison.changes.len()
    }),
    ("share", "Make a share link and read it back", |it| {
        let state = State { robots: Bytes(it.file.as_slice().into()), ..State::default() };
        let state = share(&state, None, Choices::default()).state;
        usize::from(Link::parse(&state.to_fragment().unwrap()).is_ok())
    }),
    ("page", "Read a 200 KB page and judge its links", |it| {
        links(&checker(it), &target(), &Page::read(&it.page, ""), None).len()
    }),
    ("list", "Check a list of 10,000 URLs", |it| {
        let source = UrlSource::open(it.list.as_bytes(), &SourceOptions::default()).unwrap();
        let (robots, crawlers) = (RobotsTxt::parse(&it.file), [Crawler::named("Googlebot")]);
        CheckedList::read(source, &robots, &crawlers, usize::MAX).unwrap().tallies().len()
    }),
    ("log", "Read a log of 10,000 lines", |it| {
        LogReport::read(it.log.as_bytes(), &RobotsTxt::parse(&it.file)).unwrap().crawlers.len()
    }),
];

pub fn run(corpus: &Path) -> Result<()> {
    let sizes = [
        Inputs::new(inputs::ordinary_file(20 << 10).into_bytes(), 1),
        Inputs::new(inputs::ordinary_file(200 << 10).into_bytes(), 10),
        Inputs::new(read_site(corpus, SITES[2])?, 1),
    ];
    let in_browser = in_browser(&sizes)?;
    println!(
        "| Work | Native | Native, 10x | Native, {0} | Chromium | Chromium, 10x | Chromium, {0} |",
        SITES[2]
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (key, label, work) in FEATURES {
        let native = medians([&|| work(&sizes[0]), &|| work(&sizes[1]), &|| work(&sizes[2])]);
        let browser = in_browser[key].iter().map(|millis| Duration::from_secs_f64(millis / 1e3));
        let cells: Vec<_> = native.into_iter().chain(browser).map(show).collect();
        println!("| {label} | {} |", cells.join(" | "));
    }
    Ok(())
}

impl Inputs {
    fn new(file: Vec<u8>, scale: usize) -> Self {
        Self {
            edited: inputs::edited(&file),
            page: inputs::page(200_000 * scale),
            list: inputs::url_list(&file, 10_000 * scale),
            log: inputs::access_log(&file, 10_000 * scale),
            file,
        }
    }
}

/// Milliseconds for each feature, at each size.
fn in_browser(sizes: &[Inputs]) -> Result<HashMap<String, Vec<f64>>> {
    let text = String::from_utf8_lossy;
    let sizes = sizes.iter().map(|it| {
        json!({ "url": URL, "file": text(&it.file), "edited": text(&it.edited), "page": it.page, "list": it.list, "log": it.log })
    });
    let input = scratch_file("features.json", serde_json::to_vec(&sizes.collect::<Vec<_>>())?)?;
    let output = format!("{SCRATCH}/features-in-browser.json");
    javascript::run(Command::new("node").args([
        "benchmarks/browser/features.js",
        &input,
        &output,
    ]))?;
    Ok(serde_json::from_slice(&fs::read(output)?)?)
}

fn checker(inputs: &Inputs) -> Checker<'_> {
    Checker::new(&RobotsTxt::parse(&inputs.file), &Crawler::named("Googlebot"))
}

fn target() -> Target<'static> {
    Target::parse(URL).unwrap()
}
