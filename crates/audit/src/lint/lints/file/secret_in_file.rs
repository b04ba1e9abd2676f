use robots_report::secrets::{self, Found};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "secret-in-file",
    severity: Warning,
    title: "Cookie, password or log line",
    what: "A line holds a cookie, an authorization header, an address with a password, or a request from an access log.",
    why: "Anyone can read a robots.txt. Such lines usually come along when a response's headers or a log are pasted by mistake. The finding does not repeat them.",
    before: Example::robots(
        "User-agent: *\nDisallow: /cart/\nSitemap: https://bob:letmein@example.com/sitemap.xml\n",
    ),
    after: Example::robots(
        "User-agent: *\nDisallow: /cart/\nSitemap: https://example.com/sitemap.xml\n",
    ),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    let mut lines = file.robots.lines().peekable();
    for Found { secret, range } in secrets::find(file.robots.bytes()) {
        while lines.next_if(|line| line.next as usize <= range.start).is_some() {}
        let Some(line) = lines.peek() else { return };
        out.report(at(line.number, line.span), || Draft {
            problem: say!("This is or holds {}, and anyone can read a robots.txt.", secret.name()),
            affects: say!("your site's visitors and accounts"),
            advice: say!("Take it out."),
            fix: None,
        });
    }
}
