//! `robots check --urls`.

use robots_page::Page;
use robots_report::{Checker, Target};

#[derive(clap::Args)]
#[group(id = "list")]
pub struct Args {
    /// A list of URLs
    #[arg(long, value_name = "FILE")]
    pub urls: Option<std::path::PathBuf>,
}

pub fn check(
    _: &crate::check::Args,
    _: &[Checker],
    _: &[Target],
    _: &Page,
) -> anyhow::Result<crate::Status> {
    anyhow::bail!("lists are not supported yet")
}
