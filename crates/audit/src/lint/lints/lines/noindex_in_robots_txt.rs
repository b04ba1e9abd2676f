use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "noindex-in-robots-txt",
    severity: Warning,
    title: "Page rule in robots.txt",
    what: "The file has a `Noindex`, `Nofollow` or `Noarchive` line.",
    why: "robots.txt says only what may be fetched. These words work in a page's robots tag or its `X-Robots-Tag` header, and no crawler in our table documents them here.",
    before: Example::robots("User-agent: *\nNoindex: /shop/sale\n"),
    after: Example::html("<meta name=\"robots\" content=\"noindex\">\n"),
    check: Check::Lines(check),
};

const PAGE_RULES: [&str; 4] = ["noindex", "nofollow", "noarchive", "nosnippet"];

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields() {
        let written = file.text(field.key_span);
        if !is_one_of(written, &PAGE_RULES) {
            continue;
        }
        out.report(at(number, field.key_span), || {
            let tag = [b"<meta name=\"robots\" content=\"", &*written.to_ascii_lowercase(), b"\">"];
            Draft {
                problem: say!(
                    "{} is not a robots.txt rule, so this line does nothing.",
                    code(written)
                ),
                affects: file.readers_phrase(number),
                advice: say!(
                    "Put {} in the pages, and leave them open to crawlers so that it is read.",
                    code(tag.concat())
                ),
                fix: None,
            }
        });
    }
}
