//! Whole runs of `robots`, with their peak memory.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use wait4::Wait4;

use crate::matcher::{SITES, read_site};
use crate::timing::{medians, show};
use crate::{inputs, javascript, scratch_file};

/// As the first argument, has this program print the peak memory of one run of `robots`.
pub const PEAK_MEMORY: &str = "--peak-memory";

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
        let arguments: Vec<_> = arguments.split(' ').collect();
        let [time] = medians([&|| run_robots(&arguments).unwrap() as usize]);
        // A child inherits its parent's peak, and this process has grown, so a fresh one measures.
        let peak = Command::new(env::current_exe()?).arg(PEAK_MEMORY).args(arguments).output()?;
        let peak: f64 = String::from_utf8(peak.stdout)?.trim().parse()?;
        println!("| {label} | {} | {:.0} MiB |", show(time), peak / f64::from(1 << 20));
    }
    Ok(())
}

/// Runs `robots` to its end and returns its peak memory. Exit status 1 is an answer too.
pub fn run_robots(arguments: &[impl AsRef<OsStr>]) -> Result<u64> {
    let mut command = Command::new(format!("{TARGET_DIR}/release/robots"));
    let usage =
        command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    ensure!(matches!(usage.status.code(), Some(0 | 1)), "{command:?}: {}", usage.status);
    Ok(usage.rusage.maxrss)
}
