//! Fixes and edits touch only a plain robots.txt.

use robots_audit::edit::propose;
use robots_audit::lint::fix_safely;
use robots_matcher::{Crawler, RobotsTxt};
use robots_report::Target;

use crate::harness::Texts;

/// Has a safe fix, and one that needs consent.
const UNTIDY: &str = "User-agent: *\nDisallow: /a/\nDisallow: /a/\nDisallow: cart\n";

#[track_caller]
fn assert_left_alone(file: &[u8]) {
    let fixed = fix_safely(file);
    assert_eq!(fixed.bytes, file);
    assert!(fixed.refusal.is_some());
    let (crawler, target) = (Crawler::identify("Googlebot"), Target::raw("/open"));
    assert!(propose(&RobotsTxt::parse(file), &crawler, &target, false).is_err());
}

fn utf16(text: &str) -> Vec<u8> {
    "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_template_gets_one_finding_and_no_fix() {
    for opening in [
        "{% for g in robots.default_groups %}\n{{- g.user_agent }}\n{% endfor %}",
        "{# Jinja #}",
        "{{ range .Pages }}\nDisallow: {{ .RelPermalink }}\n{{ end }}",
        "Sitemap: {{ site.url }}/sitemap.xml",
        "<% if Rails.env.production? %>",
        "<?php header('Content-Type: text/plain'); ?>",
        "Sitemap: https://${HOST}/sitemap.xml",
        "---\nlayout: null\n---",
        "\u{FEFF}---\r\n---\r",
        "+++\ndraft = false\n+++",
    ] {
        let texts = Texts::robots(format!("{opening}\n{UNTIDY}"));
        assert_eq!(texts.listing(), "1 error template-source", "{opening}");
        assert_left_alone(&texts.robots);
    }
}

#[test]
fn a_tag_in_a_path_or_other_code_withholds_fixes_and_leaves_the_findings() {
    for line in ["Disallow: /*/{{url}}", "# {{ ansible_managed }}", "@endproduction", "};"] {
        let texts = Texts::robots(format!("{UNTIDY}{line}\n"));
        let listing = texts.listing();
        for finding in ["duplicate-rule", "missing-slash", "5 note template-source"] {
            assert!(listing.contains(finding), "{listing}");
        }
        assert!(texts.findings().iter().all(|finding| finding.fix.is_none()), "{line}");
        assert_eq!(fix_safely(&texts.robots).bytes, texts.robots);
    }
}

#[test]
fn dashes_round_a_title_and_single_braces_are_no_template() {
    for opening in ["---\nOur rules\n---\n", "User-agent: a\nDisallow: /{id}/$\n"] {
        assert!(fix_safely(format!("{opening}{UNTIDY}").as_bytes()).total() > 0, "{opening}");
    }
}

#[test]
fn another_kind_of_file_is_not_turned_into_comments() {
    let readme = b"Our project\n\nIt does things\n";
    assert_eq!(fix_safely(readme).bytes, readme);
    assert_left_alone(format!("<html>\n{UNTIDY}</html>").as_bytes());
}

#[test]
fn no_rule_is_added_to_utf16_and_typed_lines_are_not_converted_to_garbage() {
    assert_left_alone(&utf16(UNTIDY));
    let conversion = |file: Vec<u8>| Texts::robots(file).of_lint("utf16-file")[0].fix.clone();
    assert!(conversion(utf16("# 你好世界你好世界\nUser-agent: *\n")).is_some());
    assert_eq!(conversion([utf16(UNTIDY), b"Disallow: /ab\n".to_vec()].concat()), None);
}

#[test]
fn a_program_or_a_language_that_we_do_not_know_is_left_as_it_is() {
    for code in [
        "#!/bin/sh\ncat > robots.txt",
        "if [ \"$ENV\" = staging ]; then",
        "<? if ($live): ?>",
        "#if($live)",
        "data:\n  robots.txt: |",
        "ROBOTS = \"\"\"",
        "<cfif live>",
        "[# th:if=\"*{live}\"]",
        "[[!rules]]",
        "__RULES__",
        "```",
        "\n---\nlayout: null\n---",
        "<<<<<<< HEAD",
    ] {
        let file = format!("{code}\n{UNTIDY}");
        assert_eq!(fix_safely(file.as_bytes()).bytes, file.as_bytes(), "{code}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_never_turned_into_a_comment_unasked() {
    assert!(fix_safely(format!("else\n{UNTIDY}").as_bytes()).bytes.starts_with(b"else\n"));
}
