use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "relative-sitemap",
    severity: Warning,
    title: "Sitemap without a full address",
    what: "A `Sitemap` line lacks `https://` and the host.",
    why: "Unlike a rule, a sitemap has to be given as a full address. Crawlers may not find it otherwise.",
    before: Example::robots("Sitemap: /sitemap.xml\n"),
    after: Example::robots("Sitemap: https://example.com/sitemap.xml\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields().filter(|(_, it)| it.key == Key::Sitemap) {
        let value = file.text(field.value);
        if ["http://", "https://", "ftp://"].iter().any(|scheme| after(value, scheme).is_some()) {
            continue;
        }
        let span = if value.is_empty() { field.key_span } else { field.value };
        out.report(at(number, span), || {
            let full = full_address(value, file.target.and_then(Target::origin));
            let example = full.as_deref().unwrap_or(b"https://example.com/sitemap.xml");
            Draft {
                problem: match value {
                    [] => say!("This `Sitemap` line has no address."),
                    _ => say!(
                        "{} is not a full address, so crawlers may not find the sitemap.",
                        code(value)
                    ),
                },
                affects: say!("every crawler that reads sitemaps"),
                advice: say!("Write the whole address, such as {}.", code(example)),
                fix: full
                    .map(|it| Fix::repair("Complete the address", [replace(span.range(), it)])),
            }
        });
    }
}

/// A bare path can be completed only when the URL being tested tells us the site.
fn full_address(value: &[u8], origin: Option<&str>) -> Option<Vec<u8>> {
    match value {
        [b'/', b'/', ..] => Some([b"https:", value].concat()),
        [b'/', ..] => Some([origin?.as_bytes(), value].concat()),
        _ if value.contains(&b':') => None,
        _ => path_after_host(value).map(|_| [b"https://", value].concat()),
    }
}
