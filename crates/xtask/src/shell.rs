//! Runs programs in the checkout, with the tools that set-up chose.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The checkout and the environment that its commands run in.
pub struct Shell {
    root: PathBuf,
    search_path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

/// Runs a command to its end, and names it if it fails.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// What the command prints, if it succeeds.
    fn read(&mut self) -> Option<String>;
}

/// Says what is about to happen.
pub fn announce(message: &str) {
    eprintln!("==> {message}");
}

impl Shell {
    pub fn new() -> Result<Self> {
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).ancestors().nth(2).context("no workspace above xtask")?;
        let search_path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Ok(Self { root: root.to_owned(), search_path, variables: Vec::new() })
    }

    /// A path inside the checkout.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    /// A program and its first arguments, separated by spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).current_dir(&self.root);
        for (name, _) in env::vars_os().filter(|(name, _)| describes_xtask(name)) {
            command.env_remove(name);
        }
        command.envs(env::join_paths(&self.search_path).map(|path| ("PATH", path)));
        command.envs(self.variables.iter().cloned());
        command
    }

    /// The program that writes the generated docs and the site's static pages.
    pub fn publisher(&self) -> Command {
        self.command("cargo run --quiet --package robots-publish --")
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        self.search_path
            .iter()
            .flat_map(|dir| {
                suffixes.iter().map(move |suffix| dir.join(format!("{program}{suffix}")))
            })
            .find(|path| path.is_file())
    }

    pub fn search_first(&mut self, dir: PathBuf) {
        self.search_path.insert(0, dir);
    }

    pub fn search_last(&mut self, dir: PathBuf) {
        self.search_path.push(dir);
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Cargo sets these for xtask itself. Passed on, they would select the wrong cargo and make build
/// scripts run again.
fn describes_xtask(name: &OsString) -> bool {
    let name = name.to_string_lossy();
    name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words: Vec<_> =
        program.into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
