//! Whole runs of `robots`, with their peak memory.

use std::cell::Cell;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use wait4::Wait4;

use crate::matcher::{SITES, read_site};
use crate::timing::{medians, show};
use crate::{inputs, javascript, scratch_file};

const TARGET_DIR: &str = "target/bench/cli";

pub fn run(corpus: &Path) -> Result<()> {
    let build =
        ["build", "--quiet", "--release", "--package", "robots-cli", "--target-dir", TARGET_DIR];
    javascript::run(Command::new("cargo").args(build))?;
    let (usual, large) = (read_site(corpus, SITES[1])?, read_site(corpus, SITES[2])?);
    let edited = scratch_file("edited.txt", inputs::edited(&large))?;
    let urls = |count| scratch_file(&format!("urls-{count}.txt"), inputs::url_list(&usual, count));
    let (few, many) = (urls(100_000)?, urls(1_000_000)?);
    let log = scratch_file("access.log", inputs::access_log(&usual, 1_000_000))?;
    let (usual, large) = (scratch_file("usual.txt", usual)?, scratch_file("large.txt", large)?);
    println!("| Command | Time | Peak memory |\n|---|--:|--:|");
    for (label, arguments) in [
        ("`check`, 22 KB", format!("check {usual} /a")),
        ("`check`, 853 KB", format!("check {large} /a")),
        ("`check --all`, 853 KB", format!("check {large} /a --all")),
        ("`lint`, 853 KB", format!("lint {large}")),
        ("`diff`, 853 KB, one line changed", format!("diff {large} {edited}")),
        ("`check --urls`, 100,000 to CSV", format!("check {usual} --urls {few} --format csv")),
        ("`check --urls`, 1,000,000 to CSV", format!("check {usual} --urls {many} --format csv")),
        ("`log`, 1,000,000 lines", format!("log {usual} {log}")),
    ] {
        let peak = Cell::new(0);
        let [time] = medians([&|| {
            peak.set(peak_memory(&arguments));
            0
        }]);
        println!(
            "| {label} | {} | {:.1} MiB |",
            show(time),
            peak.get() as f64 / f64::from(1 << 20)
        );
    }
    Ok(())
}

/// Runs the command to its end. Exit status 1 is an answer too.
fn peak_memory(arguments: &str) -> u64 {
    let mut command = Command::new(format!("{TARGET_DIR}/release/robots"));
    command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    let usage = command.spawn().unwrap().wait4().unwrap();
    assert!(matches!(usage.status.code(), Some(0 | 1)), "robots {arguments}: {}", usage.status);
    usage.rusage.maxrss
}
