//! Statements about how content may be used. None of them changes what may be fetched or indexed.

use crate::Origin;

/// A usage header or meta tag. `noai` and `noimageai` are [`PageRule`](crate::PageRule)s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    pub kind: SignalKind,
    pub value: String,
    pub origin: Origin,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalKind {
    ContentUsage,
    TdmReservation,
    TdmPolicy,
}

impl SignalKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::ContentUsage => "Content-Usage",
            Self::TdmReservation => "tdm-reservation",
            Self::TdmPolicy => "tdm-policy",
        }
    }
}
