//! Packs the built site and the npm package into `target/artifacts/`.

use std::fs;

use anyhow::Result;

use crate::shell::{Run, Shell, announce};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The site must have been built. The unpacked npm package stays in `target/npm/`.
pub fn pack(shell: &Shell) -> Result<()> {
    announce("Packing the site and the npm package into target/artifacts/");
    let artifacts = shell.path("target/artifacts");
    if artifacts.exists() {
        fs::remove_dir_all(&artifacts)?;
    }
    fs::create_dir_all(&artifacts)?;
    let site = artifacts.join(format!("robots-playground-site-{VERSION}.tar.gz"));
    shell.command("tar -czf").arg(site).args(["-C", "dist", "."]).run()?;
    shell.command("tsx www/build/package.ts").arg(VERSION).run()?;
    shell.command("npm pack --silent ./target/npm --pack-destination").arg(artifacts).run()
}
