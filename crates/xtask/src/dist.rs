//! Builds the site in `dist/`.

use anyhow::Result;

use crate::shell::{Run, Shell, announce};

#[derive(clap::Args, Default)]
#[group(id = "build")]
pub struct Options {
    /// Build quickly, without optimising
    #[arg(long)]
    pub dev: bool,
    /// The site's public address, for canonical links and a sitemap
    #[arg(long, value_name = "URL")]
    pub base_url: Option<String>,
}

pub fn build(shell: &Shell, options: &Options) -> Result<()> {
    announce("Building the site");
    // Trunk reads the workspace's metadata, which needs every package to be downloaded.
    shell.command("cargo fetch --quiet").run()?;
    let mut trunk = shell.command("trunk build --skip-version-check --log warn");
    if shell.find("wasm-opt").is_some() {
        trunk.arg("--offline");
    }
    if !options.dev {
        trunk.arg("--release");
        trunk.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "-Ctarget-feature=+simd128");
    }
    trunk.run()?;

    let base_url = options.base_url.iter().flat_map(|url| ["--base-url", url]);
    shell.publisher().arg("site").arg(shell.path("dist")).args(base_url).run()
}
