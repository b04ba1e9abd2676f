//! Runs every case file in a folder, and fails on any wrong answer, or on a safe fix to one of
//! their files that changes something. docs/development.md has the format.

mod case;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use case::Case;

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

fn main() -> Result<ExitCode> {
    let folder = PathBuf::from(env::args_os().nth(1).context("give the folder of case files")?);
    let mut files = files_in(&folder)?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    ensure!(!files.is_empty(), "{} holds no .jsonl file", folder.display());
    let (mut total, mut real_files) = (Tally::default(), BTreeSet::new());
    let mut add = |name: &str, Tally { passed, failed }| {
        println!("{name}: {passed} right, {failed} wrong");
        total = Tally { passed: total.passed + passed, failed: total.failed + failed };
    };
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        add(&name, run_file(&file, &folder, &mut real_files)?);
    }
    let mut fixes = Tally::default();
    for path in real_files {
        let outcome = robots_audit::lint::verify_fixes(&fs::read(&path)?);
        fixes.count(&path.display().to_string(), outcome.map(drop));
    }
    add("safe fixes on the files that cases name", fixes);
    println!("conformance: {} passed, {} failed", total.passed, total.failed);
    Ok(if total.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Tally {
    fn count(&mut self, id: &str, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.passed += 1,
            Err(mistake) => {
                println!("WRONG {id}: {mistake}");
                self.failed += 1;
            }
        }
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn run_file(file: &Path, folder: &Path, real_files: &mut BTreeSet<PathBuf>) -> Result<Tally> {
    let mut tally = Tally::default();
    let text = fs::read_to_string(file)?;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let place = || format!("{}, line {number}", file.display());
        let case: Case = serde_json::from_str(line).with_context(place)?;
        real_files.extend(case.path().map(|path| folder.join(path)));
        for outcome in case.run(folder).with_context(place)? {
            tally.count(&case.id, outcome);
        }
    }
    Ok(tally)
}
