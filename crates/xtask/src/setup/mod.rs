//! Finds the tools that a task needs, and installs the missing ones into a per-user cache.

mod browser;
mod rust;

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

pub use self::browser::add_browser;
use crate::shell::{Run, Shell, announce};

const MDBOOK_VERSION: &str = "0.5.2";

/// For tasks that need only Rust. Nothing is installed.
pub fn for_native() -> Result<Shell> {
    let mut shell = Shell::new()?;
    rust::use_installed_compiler(&mut shell)?;
    Ok(shell)
}

/// For building the site: the wasm target, Trunk, wasm-bindgen and the npm packages.
pub fn for_site() -> Result<Shell> {
    let mut shell = Shell::new()?;
    npm_packages(&shell, ".")?;
    shell.search_first(shell.path("node_modules/.bin"));
    rust::add_wasm_target(&mut shell)?;
    rust::add_trunk(&mut shell)?;
    rust::add_wasm_bindgen(&mut shell)?;
    Ok(shell)
}

/// mdBook and Docusaurus, which the tests build real sites with.
pub fn add_documentation_tools(shell: &mut Shell) -> Result<()> {
    npm_packages(shell, "tests/hosts/docusaurus")?;
    if shell.find("mdbook").is_some() {
        return Ok(());
    }
    let dir = cache(&format!("mdbook-{MDBOOK_VERSION}"))?;
    if !dir.join("bin").exists() && has_micromamba(shell) {
        conda_install(shell, &dir, &[&format!("mdbook={MDBOOK_VERSION}")])?;
    }
    cargo_install(shell, "mdbook", "mdbook", MDBOOK_VERSION)
}

/// Installs the packages of the lock file in `dir`, unless they already are.
pub fn npm_packages(shell: &Shell, dir: &str) -> Result<()> {
    shell
        .find("npm")
        .context("npm is missing: install Node.js 20.19 or later, https://nodejs.org")?;
    let dir = shell.path(dir);
    let wanted = fs::read(dir.join("package-lock.json"))?;
    let installed = dir.join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    announce("Installing npm packages");
    shell.command("npm ci --ignore-scripts --no-audit --no-fund").current_dir(dir).run()?;
    Ok(fs::write(installed, wanted)?)
}

/// A folder of the tool cache.
fn cache(name: &str) -> Result<PathBuf> {
    if let Some(dir) = env::var_os("ROBOTS_PLAYGROUND_CACHE") {
        return Ok(path::absolute(dir)?.join(name));
    }
    let user_cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("no home folder: set ROBOTS_PLAYGROUND_CACHE to a folder for the build tools")?;
    Ok(user_cache.join("robots-playground").join(name))
}

fn has_micromamba(shell: &Shell) -> bool {
    // Environments on Windows are laid out differently, and rustup serves there.
    cfg!(unix) && shell.find("micromamba").is_some()
}

/// Creates a conda-forge environment in `dir`, in place of any unfinished one.
fn conda_install(shell: &Shell, dir: &Path, packages: &[&str]) -> Result<()> {
    announce(&format!("Installing {} into {}", packages.join(", "), dir.display()));
    if dir.exists() {
        fs::remove_dir_all(dir)?;
    }
    shell
        .command("micromamba create --yes --quiet --channel conda-forge --prefix")
        .arg(dir)
        .args(packages)
        .run()
}

/// Puts one version of a crate's programs first on PATH, building them if need be.
fn cargo_install(shell: &mut Shell, package: &str, program: &str, version: &str) -> Result<()> {
    let dir = cache(&format!("{program}-{version}"))?;
    if !dir.join("bin").join(program).with_extension(env::consts::EXE_EXTENSION).exists() {
        announce(&format!("Building {program} {version} into {} (a few minutes)", dir.display()));
        shell
            .command(&format!(
                "cargo install {package} --version {version} --locked --debug --root"
            ))
            .arg(&dir)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    shell.search_first(dir.join("bin"));
    Ok(())
}
