//! Chromium for the browser tests, and its driver for wasm-bindgen-test.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::json;

use super::cache;
use crate::shell::{Run, Shell, announce};

const BROWSER_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const QUIET_FLAGS: [&str; 4] = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--no-first-run",
];

/// Sets `CHROMIUM` and `CHROMEDRIVER`, and points wasm-bindgen-test at them.
pub fn add_browser(shell: &mut Shell) -> Result<()> {
    let (browser, driver) = match installed(shell) {
        Some(pair) => pair,
        None => install(shell).context(
            "no test browser: install Chromium and chromedriver, or set CHROMIUM and CHROMEDRIVER",
        )?,
    };
    let mut flags = QUIET_FLAGS.to_vec();
    // Chromium refuses to start its sandbox as root.
    flags.extend(is_root(shell).then_some("--no-sandbox"));
    let capabilities = json!({ "goog:chromeOptions": { "binary": browser, "args": flags } });
    let settings = shell.path("target/webdriver.json");
    fs::create_dir_all(shell.path("target"))?;
    fs::write(&settings, capabilities.to_string())?;
    shell.set("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings);
    shell.set("CHROMIUM", browser);
    shell.set("CHROMEDRIVER", driver);
    Ok(())
}

fn installed(shell: &Shell) -> Option<(PathBuf, PathBuf)> {
    let find = |variable: &str, names: &[&str]| {
        let chosen = env::var_os(variable).map(PathBuf::from);
        chosen.or_else(|| names.iter().find_map(|name| shell.find(name)))
    };
    find("CHROMIUM", &BROWSER_NAMES).zip(find("CHROMEDRIVER", &["chromedriver"]))
}

fn install(shell: &Shell) -> Result<(PathBuf, PathBuf)> {
    // In a Debian container the packages also bring the libraries that a download would lack.
    if is_root(shell) && is_debian() {
        announce("Installing chromium and chromium-driver with apt-get");
        shell.command("apt-get update -qq").run()?;
        shell
            .command("apt-get install -qq --yes --no-install-recommends chromium chromium-driver")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
        return installed(shell).context("apt-get installed no Chromium");
    }
    Ok((download(shell, "chrome")?, download(shell, "chromedriver")?))
}

/// Fetches a part of Chrome for Testing, once, and returns the path of its program.
fn download(shell: &Shell, part: &str) -> Result<PathBuf> {
    let dir = cache("browser")?;
    let record = dir.join(format!("{part}.path"));
    if let Ok(program) = fs::read_to_string(&record) {
        return Ok(program.into());
    }
    announce(&format!("Downloading {part} into {}", dir.display()));
    let program = shell
        .command("npx --yes @puppeteer/browsers@2 install --format {{path}} --path")
        .arg(&dir)
        .arg(format!("{part}@stable"))
        .read()
        .with_context(|| format!("cannot download {part}"))?;
    fs::write(record, &program)?;
    Ok(program.into())
}

fn is_root(shell: &Shell) -> bool {
    shell.command("id -u").read().as_deref() == Some("0")
}

fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|text| text.lines().any(|l| l == "ID=debian"))
}
