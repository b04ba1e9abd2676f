//! What the text of a rule or a sitemap says about paths.

use super::spelling::{after, is_one_of};

/// A page that no real rule names, to tell whether a whole site is blocked.
pub(super) const ANY_PAGE: &str = "/9z-any-page";

/// Whether a rule matches every path.
pub(super) fn is_blanket(value: &[u8]) -> bool {
    !value.is_empty() && value.strip_prefix(b"/").unwrap_or(value).iter().all(|&byte| byte == b'*')
}

/// The path of a value that starts with a host, as `https://example.com/a` and `example.com/a` do.
pub(super) fn path_after_host(value: &[u8]) -> Option<&[u8]> {
    const DOMAIN_ENDINGS: [&str; 10] =
        ["com", "org", "net", "edu", "gov", "io", "co", "uk", "de", "ru"];
    let addressed = ["https://", "http://", "/https://", "/http://"]
        .into_iter()
        .find_map(|it| after(value, it));
    let rest = addressed.or_else(|| after(value, "//")).unwrap_or(value);
    let (host, path) =
        rest.split_at(rest.iter().position(|&byte| byte == b'/').unwrap_or(rest.len()));
    let ending = host.rsplit(|&byte| byte == b'.').next().filter(|it| it.len() < host.len());
    let looks_like_host = after(host, "www.").is_some()
        || (!host.contains(&b'*') && ending.is_some_and(|it| is_one_of(it, &DOMAIN_ENDINGS)));
    let is_address = looks_like_host || (addressed.is_some() && !value.starts_with(b"/"));
    is_address.then_some(if path.is_empty() { b"/" } else { path })
}
