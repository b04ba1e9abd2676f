//! A Rust that compiles to wasm, Trunk and wasm-bindgen.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use super::{cache, cargo_install, conda_install, has_micromamba};
use crate::shell::{Run, Shell, announce};

const CONDA_PACKAGES: [&str; 4] =
    ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0", "trunk=0.21.14", "binaryen"];
const TRUNK_VERSION: &str = "0.21.14";

/// Chooses the compiler that the other tasks build with, if it is there, to share its output.
pub fn use_installed_compiler(shell: &mut Shell) -> Result<()> {
    if !has_wasm_target(shell) && conda_is_installed()? {
        use_conda_compiler(shell)?;
    }
    Ok(())
}

pub fn add_wasm_target(shell: &mut Shell) -> Result<()> {
    if has_wasm_target(shell) {
        return Ok(());
    }
    if conda_is_available(shell)? {
        return use_conda_compiler(shell);
    }
    announce("Installing the wasm target with rustup");
    shell.command("rustup target add wasm32-unknown-unknown").run().context(
        "this Rust has no wasm32-unknown-unknown target: install it, or put micromamba on PATH",
    )
}

/// Trunk downloads wasm-opt by itself where conda-forge has not supplied it.
pub fn add_trunk(shell: &mut Shell) -> Result<()> {
    let version = shell.command("trunk --version").read().unwrap_or_default();
    if version.starts_with("trunk 0.21.") {
        return Ok(());
    }
    if version.is_empty() && conda_is_available(shell)? {
        shell.search_last(conda_programs(shell)?);
        return Ok(());
    }
    cargo_install(shell, "trunk", "trunk", TRUNK_VERSION)
}

/// The program must have the same version as the library in Cargo.lock.
pub fn add_wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = fs::read_to_string(shell.path("Cargo.lock"))?;
    let version = (lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1))
        .and_then(|line| line.split('"').nth(1))
        .context("Cargo.lock names no wasm-bindgen")?;
    let found = shell.command("wasm-bindgen --version").read().unwrap_or_default();
    if found.split(' ').nth(1) == Some(version) {
        return Ok(());
    }
    cargo_install(shell, "wasm-bindgen-cli", "wasm-bindgen", version)
}

fn has_wasm_target(shell: &Shell) -> bool {
    let mut query = shell.command("rustc --print target-libdir --target wasm32-unknown-unknown");
    query.read().is_some_and(|dir| Path::new(&dir).is_dir())
}

fn use_conda_compiler(shell: &mut Shell) -> Result<()> {
    shell.search_first(conda_programs(shell)?);
    // Two compilers that share a target directory rebuild each other's work.
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| shell.path("target"), PathBuf::from);
    shell.set("CARGO_TARGET_DIR", target.join("conda"));
    Ok(())
}

fn conda_is_available(shell: &Shell) -> Result<bool> {
    Ok(conda_is_installed()? || has_micromamba(shell))
}

fn conda_is_installed() -> Result<bool> {
    let dir = cache("conda")?;
    let parts = ["bin/cargo", "bin/trunk", "bin/wasm-opt", "lib/rustlib/wasm32-unknown-unknown"];
    Ok(parts.iter().all(|part| dir.join(part).exists()))
}

fn conda_programs(shell: &Shell) -> Result<PathBuf> {
    let dir = cache("conda")?;
    if !conda_is_installed()? {
        conda_install(shell, &dir, &CONDA_PACKAGES)?;
    }
    Ok(dir.join("bin"))
}
