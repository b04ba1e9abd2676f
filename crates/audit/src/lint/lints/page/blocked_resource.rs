use robots_page::ResourceKind;
use robots_report::page::blocked_resources;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "blocked-resource",
    severity: Warning,
    title: "File that the page needs is blocked",
    what: "robots.txt blocks one of the page's stylesheets, scripts or preview images for a crawler that needs it.",
    why: "A search engine then sees a broken page, or a shared link gets no picture.",
    before: Example::html(TAG).with_robots("User-agent: *\nDisallow: /media/\n"),
    after: Example::html(TAG)
        .with_robots("User-agent: *\nAllow: /media/sale.png\nDisallow: /media/\n"),
    check: Check::Page(check),
};

const TAG: &str = "<meta property=\"og:image\" content=\"/media/sale.png\">\n";

fn check(view: &PageView, out: &mut Collector) {
    let home = Target::raw("/");
    let blocked =
        blocked_resources(view.file.robots, view.subject.target.unwrap_or(&home), view.page);
    for blocked in blocked {
        let Some(number) = blocked.line else { continue };
        let (kind, cost) = match blocked.resource.kind {
            ResourceKind::Stylesheet => ("stylesheet", "the page is judged without its layout"),
            ResourceKind::Script => ("script", "whatever it adds to the page is not seen"),
            _ => ("preview image", "a shared link gets no picture"),
        };
        let spot = Spot {
            document: Document::Html,
            line: blocked.resource.line,
            span: blocked.resource.span.clone(),
        };
        out.report(spot, || Draft {
            problem: say!(
                "The {} {} is {} by {} of robots.txt, so {}.",
                kind,
                code(blocked.target.path()),
                if blocked.is_assumed { "probably blocked" } else { "blocked" },
                line(number),
                cost
            ),
            affects: list(&blocked.crawlers, NAMES_SHOWN),
            advice: say!("Add an `Allow` for it above that rule."),
            fix: None,
        });
    }
}
