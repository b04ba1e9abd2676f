//! Yandex's `Clean-param: a&b /prefix`, which drops parameters and neither allows nor blocks.

use std::collections::HashMap;

use robots_matcher::{Cause, Crawler, Evidence, Grade, Key, Pattern, RobotsTxt, Source};
use robots_report::sentence::{code, count, line, number};
use robots_report::{Sentence, cite, say};
use serde::Serialize;

use super::{DynamicUrls, name_of, pairs, without};

const HELP: Evidence = Evidence {
    grade: Grade::Vendor,
    source: Some(&Source {
        title: "Yandex's help on Clean-param",
        url: Some("https://yandex.com/support/webmaster/en/robot-workings/clean-param"),
        date: None,
    }),
};

/// Yandex's limit for one line.
const LONGEST_LINE: usize = 500;

/// The Clean-param lines of a file, which count wherever they stand.
#[derive(Default)]
pub struct CleanParams<'r> {
    by_name: HashMap<&'r [u8], Vec<(u32, Pattern<'r>)>>,
}

/// What the file's Clean-param lines make of a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cleaning {
    pub urls_before: usize,
    pub urls_after: usize,
    pub urls_changed: usize,
}

impl<'r> CleanParams<'r> {
    pub fn of(robots: &'r RobotsTxt) -> Self {
        let mut params = Self::default();
        let cause = robots.policy(&Crawler::named("YandexBot")).default_decision().cause;
        if matches!(cause, Cause::FileNotFetched | Cause::FileTooLarge) {
            return params;
        }
        for line in robots.other_lines() {
            let Some(field) = line.field().filter(|it| it.key == Key::CleanParam && it.has_colon)
            else {
                continue;
            };
            let words = robots.text(field.value).split(u8::is_ascii_whitespace);
            let mut words = words.filter(|it| !it.is_empty() && field.value.len() <= LONGEST_LINE);
            let names = words.next().unwrap_or_default().split(|&byte| byte == b'&');
            let prefix = Pattern::new(words.next().unwrap_or(b"/"));
            for name in names.filter(|name| !name.is_empty()) {
                params.by_name.entry(name).or_default().push((line.number, prefix));
            }
        }
        params
    }

    /// Says what Yandex makes of a URL, if Clean-param changes it.
    pub fn explain(&self, path: &str) -> Option<Sentence> {
        let number = pairs(path).find_map(|pair| self.line_for(name_of(pair), path))?;
        Some(say!(
            "Yandex takes this URL for {}, because of `Clean-param` on {}. That folds duplicates together, and neither allows nor blocks. {}",
            code(self.apply(path)),
            line(number),
            cite(HELP)
        ))
    }

    /// The first line that drops the parameter from the URL.
    pub(super) fn line_for(&self, name: &str, path: &str) -> Option<u32> {
        let mut lines = self.by_name.get(name.as_bytes())?.iter();
        let page = path.split('?').next().unwrap_or(path);
        lines.find(|(_, prefix)| prefix.matches(page.as_bytes())).map(|&(number, _)| number)
    }

    fn apply(&self, path: &str) -> String {
        without(path, |name| self.line_for(name, path).is_some())
    }
}

impl DynamicUrls<'_> {
    /// `None` if Yandex finds no Clean-param line in the file.
    pub fn cleaning(&self) -> Option<Cleaning> {
        if self.clean_params.by_name.is_empty() {
            return None;
        }
        let cleaned = self.queried.iter().map(|&path| (path, self.clean_params.apply(path)));
        let changed: Vec<_> = cleaned.filter(|(path, clean)| path != clean).collect();
        let (urls_before, urls_changed) = (self.all.len(), changed.len());
        let new = self.count_new(changed.into_iter().map(|(_, clean)| clean));
        Some(Cleaning { urls_before, urls_after: urls_before - urls_changed + new, urls_changed })
    }
}

impl Cleaning {
    pub fn sentence(&self) -> Sentence {
        say!(
            "For Yandex, the file's `Clean-param` lines shorten {}, so it sees {} where other crawlers see {}. {}",
            count(self.urls_changed, "URL"),
            count(self.urls_after, "distinct URL"),
            number(self.urls_before as u64),
            cite(HELP)
        )
    }
}
