//! Hands inputs to the scripts that time the npm package and the site.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::matcher::{NAME, SITES, read_corpus, read_site};
use crate::{inputs, scratch_file};

/// `Robots.isAllowed` beside the npm package robots-parser.
pub fn node(corpus: &Path) -> Result<()> {
    let row = |label: String, files: &[Vec<u8>], paths: Vec<String>| {
        let texts: Vec<_> = files.iter().map(|file| String::from_utf8_lossy(file)).collect();
        json!({ "label": label, "texts": texts, "paths": paths, "crawler": NAME })
    };
    let one_path = vec!["/news/2024/story.html?ref=home".to_owned()];
    let mut rows =
        vec![row("Parse and one check, per corpus file".into(), &read_corpus(corpus)?, one_path)];
    for site in SITES {
        let file = read_site(corpus, site)?;
        let paths = inputs::paths(&file, 1000);
        rows.push(row(format!("Parse and 1,000 checks, {site}"), &[file], paths));
    }
    let rows = scratch_file("node.json", Value::from(rows).to_string())?;
    run(Command::new("node").args(["benchmarks/node/is-allowed.js", &rows]))
}

pub fn typing(corpus: &Path) -> Result<()> {
    let files = [
        scratch_file("mcafee-22-KB.txt", read_site(corpus, SITES[1])?)?,
        scratch_file("generated-500-KiB.txt", inputs::ordinary_file(499 << 10))?,
        scratch_file("oracle-853-KB.txt", read_site(corpus, SITES[2])?)?,
        scratch_file("page-2-MB.html", inputs::page(2_000_000))?,
    ];
    run(Command::new("node").args(["benchmarks/browser/typing.js", "dist"]).args(files))
}

/// The test that enforces the budgets prints the sizes.
pub fn downloads(_: &Path) -> Result<()> {
    run(Command::new("playwright").args(["test", "--project=site", "tests/budgets.spec.ts"]))
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
