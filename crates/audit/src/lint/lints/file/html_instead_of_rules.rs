use robots_report::SurpriseKind;

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "html-instead-of-rules",
    severity: Error,
    title: "Web page instead of rules",
    what: "The file is an HTML page: often an error page, a login page or an app that answers every address.",
    why: "Crawlers skip whatever is not a rule on a line of its own. The rules that you wrote are probably not being served.",
    before: Example::robots("<!DOCTYPE html>\n<html><title>Page not found</title></html>\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::File(check),
};

fn check(file: &File, out: &mut Collector) {
    let Some(spot) = file.whole_file_spot(SurpriseKind::Html) else { return };
    out.report(spot, || Draft {
        problem: match file.groups.first() {
            None => say!("This is a web page, not a robots.txt file. Crawlers find no rules in it, so they may fetch everything."),
            Some(group) => say!(
                "This is a web page with rules in it. Crawlers skip the markup, and read the rules from {}.",
                line(group.first_line())
            ),
        },
        affects: say!("every crawler"),
        advice: say!("Make your server answer `/robots.txt` with a plain text file."),
        fix: None,
    });
    // The markup would otherwise get a finding on every line.
    for line in file.robots.other_lines() {
        out.take(line.number);
    }
}
