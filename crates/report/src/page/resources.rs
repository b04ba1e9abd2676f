//! Stylesheets, scripts and preview images, each judged for the crawlers that need it.

use robots_matcher::{Crawler, Purpose, Readings, RobotsTxt};
use robots_page::{Page, Resource, ResourceKind};

use super::site::why_unresolved;
use super::{Destination, Row, Site, Table, Visit};
use crate::sentence::{code, count, line, list, number};
use crate::{Part, Sentence, Target, Tone, say};

const MOST_NAMED: usize = 5;

/// A resource that one line of robots.txt keeps from crawlers that need it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedResource<'p> {
    pub resource: &'p Resource,
    pub target: Target<'static>,
    /// `None` when the status of robots.txt blocks everything.
    pub line: Option<u32>,
    pub is_assumed: bool,
    pub crawlers: Vec<&'static str>,
}

/// In the page's order. A resource comes once for each line that blocks it.
pub fn blocked_resources<'p>(
    robots: &RobotsTxt,
    target: &Target,
    page: &'p Page,
) -> Vec<BlockedResource<'p>> {
    let (site, clients) = (Site::new(target, page), Clients::new(robots, page));
    let blocks = |resource: &'p Resource| match site.resolve(&resource.address) {
        Destination::SameSite(_, target) => clients.blocks(resource, &target),
        _ => Vec::new(),
    };
    page.html.resources.iter().flat_map(blocks).collect()
}

pub(super) fn table(visit: &Visit, most_rows: usize) -> Option<Table> {
    let resources = &visit.page.html.resources;
    let clients = Clients::new(visit.checker.robots(), visit.page);
    let rows = resources.iter().take(most_rows).map(|resource| row(visit, resource, &clients));
    let (mut rows, others): (Vec<Row>, Vec<Row>) = rows.partition(|row| row.tone == Tone::No);
    let blocked = if rows.is_empty() { "none".to_owned() } else { number(rows.len() as u64) };
    rows.extend(others);
    let summary = say!(
        "robots.txt blocks {} of {}{} for a crawler that draws the page or its preview card.",
        blocked,
        if rows.len() < resources.len() { "the first " } else { "" },
        count(rows.len(), "file")
    );
    let columns = &["Status", "File", "Kind", "Why"];
    Table::new("Stylesheets, scripts and preview images", summary, columns, rows, resources.len())
}

fn row(visit: &Visit, resource: &Resource, clients: &Clients) -> Row {
    let (kind, cost) = match resource.kind {
        ResourceKind::Stylesheet => ("Stylesheet", "The page is judged without its layout."),
        ResourceKind::Script => ("Script", "Whatever it adds to the page is not seen."),
        _ => ("Preview image", "A shared link gets no picture."),
    };
    let (url, tone, status, why) = match visit.site.resolve(&resource.address) {
        Destination::SameSite(url, target) => match clients.blocks(resource, &target).as_slice() {
            [] => {
                let tokens = clients.of(resource.kind).map(|(token, _)| token);
                (url, Tone::Yes, "Allowed", say!("Open to {}.", list(tokens, MOST_NAMED)))
            }
            blocks => (url, Tone::No, "Blocked", say!("{} {}", in_words(blocks), cost)),
        },
        Destination::OtherSite(url) => (url, Tone::Open, "Not checked", visit.other_site()),
        Destination::Unresolved => {
            (resource.address.clone(), Tone::Open, "Not checked", why_unresolved())
        }
        Destination::NotWeb(_) | Destination::Unreadable => {
            let why = say!("It is not an address that a crawler fetches.");
            (resource.address.clone(), Tone::Neutral, "Not checked", why)
        }
    };
    let kind = say!("{}, {}", kind, Part::PageLine(resource.line));
    Row { tone, status, cells: vec![say!("{}", code(url)), kind, why] }
}

fn in_words(blocks: &[BlockedResource]) -> Sentence {
    let mut sentence = Sentence::default();
    for block in blocks {
        let word = if block.is_assumed { "Probably blocked" } else { "Blocked" };
        let by = block.line.map(|number| say!(" by {}", line(number))).unwrap_or_default();
        sentence.add(say!("{} for {}{}.", word, list(&block.crawlers, MOST_NAMED), by));
    }
    sentence
}

/// The crawlers that need one of a page's resources, each with the kinds that it needs.
struct Clients<'r>(Vec<(&'static str, Vec<ResourceKind>, Readings<'r>)>);

impl<'r> Clients<'r> {
    fn new(robots: &RobotsTxt<'r>, page: &Page) -> Self {
        use ResourceKind::*;
        let mut present = vec![Stylesheet, Script, OpenGraphImage, TwitterImage];
        present.retain(|kind| page.html.resources.iter().any(|it| it.kind == *kind));
        let client = |crawler: Crawler| {
            let profile = crawler.profile();
            let has_own_image = profile.page.reads_twitter_tags && present.contains(&TwitterImage);
            let mut kinds = present.clone();
            kinds.retain(|kind| match kind {
                Stylesheet | Script => profile.page.renders.value,
                TwitterImage => has_own_image,
                OpenGraphImage => profile.purpose == Purpose::LinkPreview && !has_own_image,
            });
            (!kinds.is_empty()).then(|| (profile.token, kinds, robots.readings(&crawler)))
        };
        Self(Crawler::known().filter_map(client).collect())
    }

    fn of(&self, kind: ResourceKind) -> impl Iterator<Item = (&'static str, &Readings<'r>)> {
        let clients = self.0.iter().filter(move |(_, kinds, _)| kinds.contains(&kind));
        clients.map(|(token, _, readings)| (*token, readings))
    }

    fn blocks<'p>(
        &self,
        resource: &'p Resource,
        target: &Target<'static>,
    ) -> Vec<BlockedResource<'p>> {
        let mut blocks: Vec<BlockedResource> = Vec::new();
        for (token, readings) in self.of(resource.kind) {
            let judgement = readings.check(target.path());
            let (line, is_assumed) = (judgement.decision.line(), judgement.is_assumed());
            match blocks.iter_mut().find(|it| (it.line, it.is_assumed) == (line, is_assumed)) {
                _ if judgement.decision.is_allowed() => {}
                Some(block) => block.crawlers.push(token),
                None => {
                    let (target, crawlers) = (target.clone(), vec![token]);
                    blocks.push(BlockedResource { resource, target, line, is_assumed, crawlers });
                }
            }
        }
        blocks
    }
}
