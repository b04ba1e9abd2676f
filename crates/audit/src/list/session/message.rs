//! What the URL list view and its worker say to each other.

use robots_report::Sentence;
use serde::{Deserialize, Serialize};

use crate::export::{Format, Grid};
use crate::list::{Filter, Query, SourceOptions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Comes with two buffers, robots.txt and then the list or log. The reply is a [`Summary`].
    Check(Setup),
    /// Part of the last check. The reply is a [`Panel`].
    Show(Part),
    /// The reply comes with the file in a buffer.
    Export(Format, Query),
}

/// The inputs as the page holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub crawlers: Vec<String>,
    pub dialect: String,
    pub status: String,
    pub source: SourceOptions,
}

/// A crawler is given by its place in [`Setup::crawlers`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Rows {
        query: Query,
        first: usize,
        count: usize,
    },
    /// Of the row at this position among those that the query finds.
    Explanation {
        query: Query,
        position: usize,
    },
    Folders {
        crawler: usize,
        open: Vec<String>,
    },
    Rules {
        crawler: usize,
    },
    Parameters,
    Folding(Vec<String>),
    /// Of a log.
    Crawlers,
    ForbiddenRequests,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub is_log: bool,
    pub headlines: Vec<Sentence>,
    pub warnings: Vec<Sentence>,
    pub notes: Vec<Sentence>,
    pub filters: Vec<FilterChoice>,
    /// The choices for [`SourceOptions`], the one in use first.
    pub sites: Vec<String>,
    pub columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FilterChoice {
    pub filter: Filter,
    pub rows: usize,
    /// With the number of rows.
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Panel {
    pub grid: Grid,
    /// Where the grid's rows start among `total`.
    pub first: usize,
    pub total: usize,
    pub notes: Vec<Sentence>,
    /// Text to take elsewhere: lines for robots.txt, or a URL for the Check view.
    pub text: String,
}
