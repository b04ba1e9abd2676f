//! The rows and previews that the playground shows.

use robots_audit::lint::protocol::{Proposal, Row, fix, panel};
use robots_audit::lint::{Document, Subject};

fn rows(subject: &Subject, document: Document) -> Vec<Row> {
    panel(subject, document).0.rows
}

/// The first row's proposal, and the text after it.
fn first_fix(subject: &Subject, document: Document) -> (Proposal, String) {
    let (proposal, bytes) = fix(subject, document, &rows(subject, document)[0].key).unwrap();
    let mut text = subject.text(proposal.document).to_vec();
    text.splice(proposal.start..proposal.end, bytes);
    (proposal, String::from_utf8(text).unwrap())
}

#[test]
fn many_findings_of_a_kind_fold_into_a_row_that_fixes_them_all() {
    let file = |slash: &str| {
        (0..300)
            .fold("User-agent: *\n".to_owned(), |it, n| it + &format!("Disallow: {slash}p{n}/\n"))
    };
    let text = file("");
    let subject = Subject::robots(text.as_bytes());
    let [row] = &rows(&subject, Document::Robots)[..] else { panic!("not one row") };
    assert_eq!(row.headline.to_string(), "Rule without a leading slash: 300 lines");
    assert_eq!(row.rest.to_string(), "275 more of this kind are not listed.");
    assert_eq!(first_fix(&subject, Document::Robots).1, file("/"));
}

#[test]
fn a_repair_shows_its_lines_and_the_urls_that_it_changes() {
    let (proposal, _) =
        first_fix(&Subject::robots(b"User-agent: *\nDisallow: cart # old\n"), Document::Robots);
    assert!(!proposal.is_safe);
    assert_eq!(
        proposal.lines,
        [(false, "Disallow: cart # old".into()), (true, "Disallow: /cart # old".into())]
    );
    assert!(proposal.effects[0].to_string().contains("`/cart`"), "{}", proposal.effects[0]);
}

#[test]
fn tidying_is_safe_only_once_it_is_proved() {
    let is_safe =
        |text: &str| first_fix(&Subject::robots(text.as_bytes()), Document::Robots).0.is_safe;
    assert!(is_safe("User-agent: Googlebot\nDisallow: /a/\nDisallow: /a/b\n"));
    assert!(!is_safe(
        "User-agent: Googlebot\nDisallow: /a/\nUser-agent: Googlebot\nDisallow: /a/b\nUser-agent: GPTBot\nDisallow: /\n"
    ));
}

#[test]
fn a_fix_to_a_tag_says_what_becomes_of_the_page() {
    let subject = Subject { html: "<meta name=robots content=no-index>", ..Subject::default() };
    let (proposal, html) = first_fix(&subject, Document::Html);
    assert_eq!((proposal.is_safe, &*html), (false, "<meta name=robots content=noindex>"));
    assert!(proposal.effects[0].to_string().ends_with("may no longer show the page in search."));
}

#[test]
fn a_row_of_an_older_text_has_no_fix() {
    let key = &rows(&Subject::robots(b"User-agent: *\nDisallow: cart\n"), Document::Robots)[0].key;
    assert!(
        fix(&Subject::robots(b"User-agent: *\n\nDisallow: cart\n"), Document::Robots, key)
            .is_none()
    );
}
