//! What a crawler does when the request for robots.txt itself fails.

use std::fmt;

/// How the request for robots.txt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FetchStatus {
    /// The final HTTP status. A 3xx here is a redirect that led nowhere.
    Code(u16),
    RedirectLoop,
    NoAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    ReadsFile,
    AllowsAll,
    BlocksAll,
}

/// The outcome of each kind of failure, where a source gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatusRules {
    /// A 2xx other than 200.
    pub other_success: Option<Outcome>,
    pub redirect_loop: Option<Outcome>,
    /// 401 and 403.
    pub forbidden: Option<Outcome>,
    /// 404 and 410.
    pub not_found: Option<Outcome>,
    pub too_many_requests: Option<Outcome>,
    pub other_client_error: Option<Outcome>,
    pub server_error: Option<Outcome>,
    pub no_answer: Option<Outcome>,
}

impl FetchStatus {
    pub const OK: Self = Self::Code(200);

    /// Reads a status from 200 to 599, `5xx`, `redirect-loop` or `no-answer`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "redirect-loop" => Some(Self::RedirectLoop),
            "no-answer" => Some(Self::NoAnswer),
            "5xx" => Some(Self::Code(500)),
            code => code.parse().ok().filter(|code| (200..600).contains(code)).map(Self::Code),
        }
    }
}

impl Default for FetchStatus {
    fn default() -> Self {
        Self::OK
    }
}

/// The name that [`FetchStatus::from_name`] reads.
impl fmt::Display for FetchStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => code.fmt(formatter),
            Self::RedirectLoop => formatter.write_str("redirect-loop"),
            Self::NoAnswer => formatter.write_str("no-answer"),
        }
    }
}

impl StatusRules {
    pub const UNKNOWN: Self = Self::every_failure(None);

    pub const FAILURE_ALLOWS_ALL: Self = Self::every_failure(Some(Outcome::AllowsAll));

    /// Section 2.3.1. It has an answer for every status, so it fills the gaps in other sources.
    pub const RFC_9309: Self = Self {
        other_success: Some(Outcome::ReadsFile),
        server_error: Some(Outcome::BlocksAll),
        no_answer: Some(Outcome::BlocksAll),
        ..Self::FAILURE_ALLOWS_ALL
    };

    /// Section 3.1. After a temporary failure the crawler postpones its visits.
    pub const DRAFT_1996: Self = Self {
        forbidden: Some(Outcome::BlocksAll),
        not_found: Some(Outcome::AllowsAll),
        server_error: Some(Outcome::BlocksAll),
        no_answer: Some(Outcome::BlocksAll),
        ..Self::UNKNOWN
    };

    pub fn outcome(&self, status: FetchStatus) -> Option<Outcome> {
        match status {
            FetchStatus::Code(200) => Some(Outcome::ReadsFile),
            FetchStatus::Code(201..=299) => self.other_success,
            FetchStatus::Code(300..=399) | FetchStatus::RedirectLoop => self.redirect_loop,
            FetchStatus::Code(401 | 403) => self.forbidden,
            FetchStatus::Code(404 | 410) => self.not_found,
            FetchStatus::Code(429) => self.too_many_requests,
            FetchStatus::Code(400..=499) => self.other_client_error,
            FetchStatus::Code(_) => self.server_error,
            FetchStatus::NoAnswer => self.no_answer,
        }
    }

    const fn every_failure(outcome: Option<Outcome>) -> Self {
        Self {
            other_success: None,
            redirect_loop: outcome,
            forbidden: outcome,
            not_found: outcome,
            too_many_requests: outcome,
            other_client_error: outcome,
            server_error: outcome,
            no_answer: outcome,
        }
    }
}
