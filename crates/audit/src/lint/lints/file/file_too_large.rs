use robots_matcher::SizeLimit;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "file-too-large",
    severity: Error,
    title: "File past the size limit",
    what: "The file is larger than 500 KiB.",
    why: "Google reads only that much and drops the rest. Yandex is reported to discard such a file and fetch everything. RFC 9309 lets any crawler stop there.",
    before: Example::robots("User-agent: *\nDisallow: /docs/page-1\n").saved(
        "and so on for 30,000 pages",
        |text| {
            let rules = (2..=30_000).map(|page| format!("Disallow: /docs/page-{page}.html\n"));
            rules.fold(text.to_owned(), |file, rule| file + &rule).into()
        },
    ),
    after: Example::robots("User-agent: *\nDisallow: /docs/\n"),
    check: Check::File(check),
};

fn check(file: &File, out: &mut Collector) {
    let size = file.robots.bytes().len();
    let passed = |crawler: &Crawler| match crawler.size_limit()? {
        SizeLimit::ReadsFirst(limit) | SizeLimit::AllowsAllAbove(limit) => {
            (size > limit).then_some(limit)
        }
    };
    let limited = Vec::from_iter(
        file.audiences.iter().flat_map(|it| &it.crawlers).filter(|it| passed(it).is_some()),
    );
    let Some(limit) = limited.iter().filter_map(|it| passed(it)).min() else { return };
    let Some(cut) = file.robots.line_at(limit) else { return };
    let lost = file.rules().filter(|rule| rule.span.end as usize > limit).count();
    out.report_as(if lost > 0 { Error } else { Warning }, at(cut.number, cut.span), || Draft {
        problem: say!(
            "This file is {} KiB, and the limit of {} KiB falls here. Google drops the rest, which has {}; Yandex is reported to discard the whole file.",
            number(size.div_ceil(1024) as u64),
            number(limit as u64 / 1024),
            count(lost, "rule")
        ),
        affects: name_list(limited),
        advice: say!("Block folders or patterns instead of single pages, and put the rules that matter most first."),
        fix: None,
    });
}
