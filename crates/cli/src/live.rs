//! Fetches a live robots.txt.

pub fn fetch(_: &str) -> anyhow::Result<robots_matcher::RobotsTxt<'static>> {
    anyhow::bail!("addresses are not supported yet")
}
