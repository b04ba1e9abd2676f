//! Prints the tables of docs/performance.md. `cargo xtask bench` builds the site and the npm
//! package, and runs this from the repository's root.

mod command_line;
mod features;
mod inputs;
mod javascript;
mod matcher;
mod timing;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Where inputs are written for the programs that are timed.
const SCRATCH: &str = "target/bench";

type Section = fn(&Path) -> Result<()>;

const SECTIONS: [(&str, Section); 6] = [
    ("matcher", matcher::run),
    ("node", javascript::node),
    ("typing", javascript::typing),
    ("downloads", javascript::downloads),
    ("features", features::run),
    ("command-line", command_line::run),
];

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let corpus = arguments.next().context("give the folder of robots.txt files")?;
    let wanted: Vec<String> = arguments.collect();
    if corpus == command_line::PEAK_MEMORY {
        println!("{}", command_line::run_robots(&wanted)?);
        return Ok(());
    }
    let names = SECTIONS.map(|(name, _)| name);
    ensure!(wanted.iter().all(|it| names.contains(&it.as_str())), "the sections are {names:?}");
    fs::create_dir_all(SCRATCH)?;
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("\n## {name}\n");
            run(Path::new(&corpus))?;
        }
    }
    Ok(())
}

/// Writes an input and returns its path.
fn scratch_file(name: &str, content: impl AsRef<[u8]>) -> Result<String> {
    let path = format!("{SCRATCH}/{name}");
    fs::write(&path, content)?;
    Ok(path)
}
