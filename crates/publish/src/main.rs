//! Writes what is made from data at build time: lessons, static pages and parts of the manual.
//! `cargo xtask` runs it; nothing here is shipped.

mod lessons;
mod manual;
mod site;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Writes the pages of docs/ that are generated
    Docs {
        /// Write nothing, and fail if a page is out of date
        #[arg(long)]
        check: bool,
    },
    /// Adds the lessons and the static pages to a built site
    Site {
        dist: PathBuf,
        /// The site's public address, for canonical links and a sitemap
        #[arg(long, value_name = "URL", value_parser = site::parse_base_url)]
        base_url: Option<url::Url>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Docs { check: true } => manual::check(&in_repository("docs")),
        Command::Docs { check: false } => manual::write(&in_repository("docs")),
        Command::Site { dist, base_url } => site::write(&dist, &lessons::all()?, base_url.as_ref()),
    }
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read_file(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn write_file(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}
