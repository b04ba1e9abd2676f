//! `cargo xtask test`: every check that CI makes, or some of them.

use std::env;

use anyhow::Result;
use clap::ValueEnum;

use crate::shell::{Run, Shell, announce};
use crate::{dist, package, setup};

#[derive(clap::Args)]
pub struct Options {
    /// The steps to run [default: all but side]
    steps: Vec<Step>,
    /// Test an unoptimised site, and leave out the tests tagged @release
    #[arg(long)]
    dev: bool,
    /// Test dist/ as it is
    #[arg(long)]
    no_build: bool,
    /// Passed on to the test runner: a filter, a spec file
    #[arg(last = true, requires = "steps")]
    arguments: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
    /// rustfmt, and Biome's format and lint checks
    Format,
    /// Clippy, with warnings denied
    Lint,
    /// The tests of every crate but the app
    Native,
    /// Whether the generated docs are up to date
    Docs,
    /// The app's components, with wasm-bindgen-test
    Wasm,
    /// TypeScript's type check
    Types,
    /// The built site, with Playwright
    Browser,
    /// The archives, installed outside the checkout, and the widget in real documentation tools
    Package,
    /// rustfmt and Clippy on benchmarks/ and fuzz/; only when named, as it fetches the peers
    Side,
}

pub fn run(options: &Options) -> Result<()> {
    let mut steps = options.steps.clone();
    if steps.is_empty() {
        steps.extend(Step::value_variants().iter().filter(|step| **step != Step::Side));
    }
    let mut shell = setup::for_site()?;
    if steps.iter().any(|step| matches!(step, Step::Wasm | Step::Browser | Step::Package)) {
        setup::add_browser(&mut shell)?;
    }
    if steps.contains(&Step::Package) {
        setup::add_documentation_tools(&mut shell)?;
    }
    let mut built = options.no_build;
    for step in steps {
        // The type check reads the declarations that wasm-bindgen writes.
        if !built && matches!(step, Step::Types | Step::Browser | Step::Package) {
            dist::build(&shell, &dist::Options { dev: options.dev, base_url: None })?;
            built = true;
        }
        step.run(&shell, options)?;
    }
    announce("All passed");
    Ok(())
}

impl Step {
    fn run(self, shell: &Shell, options: &Options) -> Result<()> {
        if let Some(help) = self.to_possible_value().as_ref().and_then(|value| value.get_help()) {
            announce(&help.to_string());
        }
        match self {
            Self::Format => {
                shell.command("cargo fmt --all --check").run()?;
                shell.command("biome check --error-on-warnings").run()
            }
            Self::Lint => {
                clippy(shell, "--workspace --exclude robots-app")?;
                clippy(shell, "--package robots-app --target wasm32-unknown-unknown")
            }
            Self::Native => shell
                .command("cargo test --locked --workspace --exclude robots-app")
                .args(&options.arguments)
                .run(),
            Self::Docs => crate::docs(shell, true),
            Self::Wasm => shell
                .command("cargo test --locked --package robots-app --target wasm32-unknown-unknown")
                .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "wasm-bindgen-test-runner")
                .env("WASM_BINDGEN_TEST_TIMEOUT", "300")
                .args(&options.arguments)
                .run(),
            Self::Types => shell.command("tsc").run(),
            Self::Browser => playwright(shell, "site", options),
            Self::Package => {
                package::pack(shell)?;
                playwright(shell, "package", options)
            }
            Self::Side => ["benchmarks", "fuzz"].iter().try_for_each(|folder| {
                let manifest = format!("--manifest-path {folder}/Cargo.toml");
                shell.command(&format!("cargo fmt --check {manifest}")).run()?;
                clippy(shell, &manifest)
            }),
        }
    }
}

fn clippy(shell: &Shell, selection: &str) -> Result<()> {
    shell.command(&format!("cargo clippy --locked --all-targets {selection} -- -D warnings")).run()
}

fn playwright(shell: &Shell, project: &str, options: &Options) -> Result<()> {
    shell
        .command(&format!("playwright test --project={project}"))
        .env("XTASK", env::current_exe()?)
        .args(options.dev.then_some("--grep-invert=@release"))
        .args(&options.arguments)
        .run()
}
