//! `robots test`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<crate::Status> {
    anyhow::bail!("this command is not built yet")
}
