//! `cargo xtask`: sets up, builds, tests and packages the project. It depends on no other crate
//! of the workspace, so that it compiles quickly with any Rust.

mod checks;
mod dist;
mod package;
mod server;
mod setup;
mod shell;

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::shell::{Run, Shell};

/// Sets up, builds, tests and packages Robots Playground. Missing tools are installed into a
/// per-user cache; set ROBOTS_PLAYGROUND_CACHE to move it.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the playground and serve it on localhost
    Serve {
        #[command(flatten)]
        build: dist::Options,
        /// The port [default: 8080, or any free one]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run the format, lint and type checks and the native, wasm and browser tests
    Test(checks::Options),
    /// Build the site in dist/, for any static host and any sub-path
    Dist(dist::Options),
    /// Build the site archive and the npm tarball in target/artifacts/
    Package(dist::Options),
    /// Run every case file in a folder, and fail on any wrong answer
    Conformance { dir: PathBuf },
    /// Time the matcher and the page beside their peers
    Bench {
        corpus_dir: PathBuf,
        /// Passed on to the benchmarks
        #[arg(last = true)]
        arguments: Vec<String>,
    },
    /// Write the generated pages of docs/
    Docs {
        /// Fail if a page is stale, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Serve a folder as it is, without building
    Host(server::Options),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve { build, port } => {
            let shell = setup::for_site()?;
            dist::build(&shell, &build)?;
            server::serve(&server::Options::for_site(shell.path("dist"), port))
        }
        Task::Test(options) => checks::run(&options),
        Task::Dist(options) => dist::build(&setup::for_site()?, &options),
        Task::Package(options) => {
            let shell = setup::for_site()?;
            dist::build(&shell, &options)?;
            package::pack(&shell)
        }
        Task::Conformance { dir } => setup::for_native()?
            .command("cargo run --quiet --package robots-conformance --")
            .arg(path::absolute(dir)?)
            .run(),
        Task::Bench { corpus_dir, arguments } => bench(corpus_dir, &arguments),
        Task::Docs { check } => docs(&setup::for_native()?, check),
        Task::Host(options) => server::serve(&options),
    }
}

fn bench(corpus_dir: PathBuf, arguments: &[String]) -> Result<()> {
    let mut shell = setup::for_site()?;
    setup::add_browser(&mut shell)?;
    dist::build(&shell, &dist::Options::default())?;
    package::pack(&shell)?;
    setup::npm_packages(&shell, "benchmarks")?;
    shell
        .command("cargo run --quiet --release --manifest-path benchmarks/Cargo.toml --")
        .env("XTASK", std::env::current_exe()?)
        .arg(path::absolute(corpus_dir)?)
        .args(arguments)
        .run()
}

fn docs(shell: &Shell, check: bool) -> Result<()> {
    shell.publisher().arg("docs").args(check.then_some("--check")).run()
}
