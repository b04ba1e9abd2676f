//! What a list would be without some parameters, as in Yahoo's Dynamic URL rewriting.

use robots_report::sentence::{code, count, list, number};
use robots_report::{Sentence, say};
use serde::Serialize;

use super::{DynamicUrls, name_of, pairs, without};
use crate::export::{GridCell, GridRow, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Folding {
    pub parameters: Vec<String>,
    /// Distinct URLs.
    pub urls_before: usize,
    pub urls_after: usize,
    /// Those that have one of the parameters, which `disallow_lines` match.
    pub urls_changed: usize,
    /// Pages that the list has only with one of the parameters.
    pub pages_without_plain_url: usize,
    /// A URL, and what it becomes.
    pub example: Option<(String, String)>,
    pub disallow_lines: Vec<String>,
    pub clean_param_line: String,
}

impl DynamicUrls<'_> {
    pub fn fold(&self, names: &[String]) -> Folding {
        let is_dropped = |name: &str| names.iter().any(|it| it == name);
        let has_one = |path: &&str| pairs(path).map(name_of).any(is_dropped);
        let changed: Vec<&str> = self.queried.iter().copied().filter(has_one).collect();
        let new = self.count_new(changed.iter().map(|path| without(path, is_dropped)));
        Folding {
            parameters: names.to_vec(),
            urls_before: self.all.len(),
            urls_after: self.all.len() - changed.len() + new,
            urls_changed: changed.len(),
            pages_without_plain_url: new,
            example: changed.first().map(|&path| (path.to_owned(), without(path, is_dropped))),
            disallow_lines: names.iter().flat_map(|name| disallow_lines(name, &changed)).collect(),
            clean_param_line: format!("Clean-param: {}", names.join("&")),
        }
    }
}

impl Folding {
    pub fn sentences(&self) -> Vec<Sentence> {
        let names = list(self.parameters.iter().map(code), 5);
        let Some((from, to)) = &self.example else {
            return vec![say!("No URL in this list has {}.", names)];
        };
        let effect = match self.urls_before - self.urls_after {
            0 => say!(
                "Without {}, no URLs would fold together: there would still be {}.",
                names,
                number(self.urls_after as u64)
            ),
            fewer => say!(
                "Without {}, {} would fold into {}, which is {} fewer.",
                names,
                count(self.urls_before, "distinct URL"),
                number(self.urls_after as u64),
                number(fewer as u64)
            ),
        };
        let mut sentences = vec![
            say!("{} For one, {} becomes {}.", effect, code(from), code(to)),
            say!(
                "Yahoo's Dynamic URL rewriting did this as a Site Explorer setting, and Yandex does it for a {} line. For other crawlers robots.txt can only block: the lines below match {}. Put them in the crawler's group, where an `Allow` may still beat them.",
                code(&self.clean_param_line),
                count(self.urls_changed, "URL")
            ),
        ];
        if self.pages_without_plain_url > 0 {
            sentences.push(say!(
                "**Blocking is not folding:** this list has no other URL for {}, which would then not be crawled at all.",
                count(self.pages_without_plain_url, "page")
            ));
        }
        sentences
    }
}

impl Record for Folding {
    const KEYS: &'static [&'static str] =
        &["urls_before", "urls_after", "urls_changed", "pages_without_plain_url"];
    const HEADINGS: &'static [&'static str] = &["URLs before", "URLs after"];

    fn shown(&self) -> GridRow {
        GridRow::new([self.urls_before, self.urls_after].map(GridCell::number))
    }
}

/// A parameter may come first or later, and with a value or, like `?print`, without one.
fn disallow_lines(name: &str, paths: &[&str]) -> Vec<String> {
    let own = || paths.iter().flat_map(|path| pairs(path)).filter(|pair| name_of(pair) == name);
    let mut endings = Vec::new();
    if own().any(|pair| pair != name) {
        endings.push("=");
    }
    if own().any(|pair| pair == name) {
        endings.extend(["$", "&"]);
    }
    let lines = |ending| ["?", "&"].map(|start| format!("Disallow: /*{start}{name}{ending}"));
    endings.into_iter().flat_map(lines).collect()
}
