//! Dynamic URLs: the query parameters that make many URLs out of one page.

mod clean_param;
mod folding;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use robots_report::sentence::{code, line};
use serde::Serialize;

use super::CheckedList;
use crate::export::{GridCell, GridRow, Record};
pub use clean_param::{CleanParams, Cleaning};
pub use folding::Folding;

/// Each parameter costs a pass over the URLs that have it, so only the commonest are listed.
const LISTED_PARAMETERS: usize = 50;

/// The distinct URLs of a list.
pub struct DynamicUrls<'l> {
    all: HashSet<&'l str>,
    /// Those with a query, in the list's order.
    queried: Vec<&'l str>,
    clean_params: CleanParams<'l>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Parameter<'l> {
    pub name: &'l str,
    /// How many distinct URLs have it.
    pub urls: usize,
    pub values: usize,
    /// How many URLs fewer there would be without it.
    pub duplicates: usize,
    /// The first Clean-param line that drops it from one of these URLs.
    pub clean_param_line: Option<u32>,
}

impl CheckedList<'_> {
    pub fn dynamic_urls(&self) -> DynamicUrls<'_> {
        let mut all = HashSet::with_capacity(self.len());
        let paths = self.judged(0).map(|(path, _)| path);
        let queried = paths.filter(|path| all.insert(*path) && path.contains('?')).collect();
        let robots = self.checkers().first().map(|checker| checker.robots());
        DynamicUrls { all, queried, clean_params: robots.map(CleanParams::of).unwrap_or_default() }
    }
}

impl<'l> DynamicUrls<'l> {
    /// The commonest parameters, those that multiply URLs most first.
    pub fn parameters(&self) -> Vec<Parameter<'l>> {
        let mut users: HashMap<&str, Vec<&str>> = HashMap::new();
        for &path in &self.queried {
            for name in pairs(path).map(name_of).filter(|name| !name.is_empty()) {
                let paths = users.entry(name).or_default();
                if !paths.last().is_some_and(|&last| std::ptr::eq(last, path)) {
                    paths.push(path);
                }
            }
        }
        let mut users: Vec<_> = users.into_iter().collect();
        users.sort_unstable_by_key(|(name, paths)| (Reverse(paths.len()), *name));
        let commonest = users.iter().take(LISTED_PARAMETERS);
        let mut listed: Vec<_> =
            commonest.map(|(name, paths)| self.parameter(name, paths)).collect();
        listed.sort_by_key(|parameter| Reverse(parameter.duplicates));
        listed
    }

    fn parameter(&self, name: &'l str, paths: &[&str]) -> Parameter<'l> {
        let own_pairs = paths.iter().flat_map(|path| pairs(path)).filter(|it| name_of(it) == name);
        let rest = paths.iter().map(|path| without(path, |other| other == name));
        Parameter {
            name,
            urls: paths.len(),
            values: own_pairs.collect::<HashSet<_>>().len(),
            duplicates: paths.len() - self.count_new(rest),
            clean_param_line: paths.iter().find_map(|it| self.clean_params.line_for(name, it)),
        }
    }

    /// How many distinct URLs are among `paths` and not in the list.
    fn count_new(&self, paths: impl Iterator<Item = String>) -> usize {
        let distinct: HashSet<String> = paths.collect();
        distinct.iter().filter(|path| !self.all.contains(path.as_str())).count()
    }
}

impl Record for Parameter<'_> {
    const KEYS: &'static [&'static str] =
        &["name", "urls", "values", "duplicates", "clean_param_line"];
    const HEADINGS: &'static [&'static str] =
        &["Parameter", "URLs", "Values", "Duplicates", "Clean-param"];

    fn shown(&self) -> GridRow {
        let cells = vec![
            GridCell::new(code(self.name)),
            GridCell::number(self.urls),
            GridCell::number(self.values),
            GridCell::number(self.duplicates),
            self.clean_param_line.map_or(GridCell::new(""), |it| GridCell::new(line(it))),
        ];
        GridRow { cells, key: self.name.to_owned(), ..GridRow::default() }
    }
}

/// Each `name=value` of the query.
fn pairs(path: &str) -> impl Iterator<Item = &str> {
    path.split_once('?').into_iter().flat_map(|(_, query)| query.split('&'))
}

fn name_of(pair: &str) -> &str {
    pair.split_once('=').map_or(pair, |(name, _)| name)
}

/// The path with some parameters dropped, and with no `?` if none is left.
fn without(path: &str, is_dropped: impl Fn(&str) -> bool) -> String {
    let mut rest = String::with_capacity(path.len());
    rest.push_str(path.split_once('?').map_or(path, |(page, _)| page));
    for (position, pair) in pairs(path).filter(|pair| !is_dropped(name_of(pair))).enumerate() {
        rest.push(if position == 0 { '?' } else { '&' });
        rest.push_str(pair);
    }
    rest
}
