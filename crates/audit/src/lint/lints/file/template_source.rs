use robots_report::SurpriseKind;
use robots_report::template::{Sign, Template};

use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "template-source",
    severity: Error,
    title: "Template instead of the served file",
    what: "The file has front matter, or tags of Liquid, Jinja, Go, ERB, PHP or the like. A tag inside a path or a comment, or a line of other code, is only a note.",
    why: "Crawlers read what the template produces, which cannot be told from here. An edit that changes nothing in a plain file can break a template, so no fix is offered.",
    before: Example::robots(
        "{% for group in robots.default_groups %}\n{{- group.user_agent }}\n{% endfor %}\n",
    ),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::File(check),
};

fn check(file: &File, out: &mut Collector) {
    let is_page = file.whole_file_spot(SurpriseKind::Html).is_some();
    let Some(template) = Template::find(file.robots).filter(|_| !is_page) else { return };
    let text = code(file.text(template.span));
    let problem = match template.sign {
        Sign::FrontMatter => {
            say!("This is a site generator's template: it opens with front matter.")
        }
        Sign::Tag(languages) => say!("This is a template: {} opens a {} tag.", text, languages),
        Sign::Placeholder => say!("{} may open a template's tag, so no fix is offered.", text),
        Sign::Code => say!("{} looks like a program's code, so no fix is offered.", text),
    };
    let (severity, advice) = match template.is_certain() {
        true => (Error, "Check the file that your site serves at `/robots.txt` instead."),
        false => (Note, "If this is the file as it is served, crawlers take the text literally."),
    };
    out.report_as(severity, at(template.line, template.span), || Draft {
        problem,
        affects: say!("every crawler"),
        advice: say!(advice),
        fix: None,
    });
    if template.is_certain() {
        out.silence();
    }
}
