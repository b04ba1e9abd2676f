//! Fetches a live robots.txt, and keeps the status so that each crawler's own rules for it apply.

use std::io::Read;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use robots_matcher::{FetchStatus, MAX_FILE_BYTES, RobotsTxt};
use robots_page::parse_url;
use robots_report::say;
use robots_report::secrets::without_password;
use robots_report::sentence::code;
use ureq::http::Response;
use ureq::{Agent, Body, Error, Proxy};
use url::{Host, Url};

use crate::{input, output};

/// For the whole exchange, redirects and body included.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// RFC 9309 has crawlers follow at least five, and lets them give up after that.
const MAX_REDIRECTS: u32 = 5;

const USER_AGENT: &str = concat!("robots-playground/", env!("CARGO_PKG_VERSION"));

/// An address with no path stands for the site's /robots.txt.
pub fn fetch(address: &str) -> Result<RobotsTxt<'static>> {
    let unusable = || format!("{} is no address", without_password(address));
    let mut url = parse_url(None, address).with_context(unusable)?;
    if url.path() == "/" {
        url.set_path("/robots.txt");
    }
    let fetched = download(&url, TIME_LIMIT);
    let url = [&url.origin().ascii_serialization(), url.path()].concat();
    let (status, bytes) = fetched.with_context(|| format!("cannot fetch {url}"))?;
    if status != FetchStatus::OK {
        let outcome = match status {
            FetchStatus::RedirectLoop => format!("led nowhere in {MAX_REDIRECTS} redirects"),
            _ => format!("answered with status {status}"),
        };
        let url = code(url);
        output::warn(&say!("{} {}, so each crawler's rules for that case apply.", url, outcome));
    }
    Ok(RobotsTxt::parse_shared(bytes).with_status(status))
}

/// No answer is an error rather than a status: the fault may be on our side, not the site's.
fn download(url: &Url, time_limit: Duration) -> Result<(FetchStatus, Vec<u8>)> {
    let explain = |error: Error| match error {
        Error::Timeout(_) => anyhow!("no whole answer within the limit of {time_limit:?}"),
        Error::Io(error) => error.into(),
        other => other.into(),
    };
    let deadline = Instant::now() + time_limit;
    let Some(response) = follow(url.clone(), deadline).map_err(explain)? else {
        return Ok((FetchStatus::RedirectLoop, Vec::new()));
    };
    let (status, mut bytes) = (response.status(), Vec::new());
    // The body of a failure is an error page, which no crawler reads as rules.
    if status.is_success() {
        let mut body = response.into_body().into_reader().take(MAX_FILE_BYTES as u64 + 1);
        body.read_to_end(&mut bytes).map_err(|error| explain(error.into()))?;
    }
    if bytes.len() > MAX_FILE_BYTES {
        bail!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    }
    Ok((FetchStatus::Code(status.as_u16()), bytes))
}

/// `None` after too many redirects. One that leads nowhere is the answer, where ureq would fail.
fn follow(mut url: Url, deadline: Instant) -> Result<Option<Response<Body>>, Error> {
    for _ in 0..=MAX_REDIRECTS {
        let config = Agent::config_builder()
            .user_agent(USER_AGENT)
            .timeout_global(Some(deadline.saturating_duration_since(Instant::now())))
            .max_redirects(0)
            .http_status_as_error(false)
            .proxy(Proxy::try_from_env().filter(|_| !is_this_machine(&url)));
        let response = config.build().new_agent().get(url.as_str()).call()?;
        let location =
            response.headers().get("location").filter(|_| response.status().is_redirection());
        let next = location
            .and_then(|it| parse_url(Some(&url), &String::from_utf8_lossy(it.as_bytes())).ok());
        match next.filter(|next| input::is_address(next.as_str())) {
            Some(next) => url = next,
            None => return Ok(Some(response)),
        }
    }
    Ok(None)
}

/// A proxy would look for such a host on its own machine.
fn is_this_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_server_that_never_answers_meets_the_time_limit() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = Url::parse(&format!("http://{}/", silent.local_addr().unwrap())).unwrap();
        let error = download(&url, Duration::from_millis(50)).unwrap_err();
        assert_eq!(error.to_string(), "no whole answer within the limit of 50ms");
    }
}
