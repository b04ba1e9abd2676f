//! A page as the lints see it.

use robots_matcher::{Crawler, Purpose};
use robots_page::{Origin, Page, PageRule, Ruling};
use robots_report::sentence::{code, line};
use robots_report::{Part, Sentence, say};

use super::Subject;
use super::file::File;
use super::finding::{Document, Spot};

pub(super) struct PageView<'a> {
    pub subject: &'a Subject<'a>,
    pub page: &'a Page,
    pub file: &'a File<'a>,
    /// What each search crawler makes of the page.
    pub rulings: Vec<(&'a Crawler, Ruling<'a>)>,
}

/// The crawlers that read page rules.
pub(super) fn search_crawlers() -> Vec<Crawler> {
    Crawler::known().filter(|crawler| crawler.profile().purpose == Purpose::Search).collect()
}

pub(super) fn spot_of(rule: &PageRule) -> Spot {
    let document = if rule.origin == Origin::Meta { Document::Html } else { Document::Headers };
    Spot { document, line: rule.line, span: rule.span.clone() }
}

impl PageView<'_> {
    /// The rules of the tags and of the final response.
    pub fn rules(&self) -> impl Iterator<Item = &PageRule> {
        self.page.rules().filter(|rule| rule.origin != Origin::EarlierResponse)
    }

    /// The crawlers that a rule is written for, as a phrase.
    pub fn addressees(&self, rule: &PageRule) -> Sentence {
        rule.audience.as_deref().map_or(say!("every search engine"), |name| say!("{}", code(name)))
    }

    /// Whether the rule's span is just its text. Character references in a tag make it wider.
    pub fn is_verbatim(&self, rule: &PageRule) -> bool {
        let source = self.subject.text(spot_of(rule).document);
        source.get(rule.span.clone()) == Some(rule.text.as_bytes())
    }
}

impl Spot {
    /// A reference to its line, for a sentence.
    pub fn reference(&self) -> Part {
        match self.document {
            Document::Robots => line(self.line),
            Document::Html => Part::PageLine(self.line),
            Document::Headers => Part::HeaderLine(self.line),
        }
    }
}
