//! `robots lint`.

mod support;

use std::fs;

use serde_json::json;
use support::Run;

const BROKEN: &str = "User-agent: *\nDisallow: cart\n";
const UNTIDY: &[u8] = b"# caf\xE9\r\nUser-agent: *\nDisallow: /a/\r\nDisallow: /a/\r\nDisalow: /b/";
const TIDIED: &[u8] = b"# caf\xE9\r\nUser-agent: *\nDisallow: /a/\r\nDisalow: /b/";

fn with(content: impl AsRef<[u8]>) -> Run {
    Run::new().file("robots.txt", content)
}

#[test]
fn text_shows_the_line_and_only_an_error_fails() {
    let output = with(BROKEN).robots("lint robots.txt");
    assert_eq!(output.code, 1);
    for part in [
        "error[missing-slash]: `cart` can never match",
        "robots.txt:2:11",
        "2 | Disallow: cart",
        "^^^^",
        "help: Write `Disallow: /cart`.",
        "1 error.",
    ] {
        assert!(output.stdout.contains(part), "{part} is not in {}", output.stdout);
    }
    assert_eq!(with("User-agent: *\nDisallow: /\n").robots("lint robots.txt").code, 0);
    let clean = with("User-agent: *\nDisallow: /cart/\n").robots("lint robots.txt");
    assert_eq!((clean.code, &*clean.stdout), (0, "No findings.\n"));
    assert_eq!(Run::new().robots("lint missing.txt").code, 2);
}

#[test]
fn json_lists_every_finding_where_text_folds_them() {
    let run =
        with((0..9).fold("User-agent: *\n".to_owned(), |it, n| it + &format!("Disallow: p{n}\n")));
    let findings = run.robots("lint robots.txt --format json").json();
    assert_eq!(findings.as_array().unwrap().len(), 9);
    let last = &findings[8];
    assert_eq!(
        json!([last["id"], last["severity"], last["line"]]),
        json!(["missing-slash", "error", 10])
    );
    assert!(last["message"].as_str().unwrap().contains("Googlebot"));
    assert!(run.robots("lint robots.txt").stdout.contains("6 more of this kind are not listed."));
}

#[test]
fn the_files_text_stays_text_in_every_format() {
    let run = with("User-agent: *\nDisallow: =cmd|<b>\nDisallow: /\x1B[2J\n");
    for format in ["text", "json", "csv", "markdown"] {
        assert!(!run.robots(&format!("lint robots.txt -f {format}")).stdout.contains('\x1B'));
    }
    let csv = run.robots("lint robots.txt -f csv").stdout;
    assert!(
        csv.starts_with("id,severity,line,message,document")
            && csv.contains("missing-slash,error,2,\"`=cmd"),
        "{csv}"
    );
    assert!(run.robots("lint robots.txt -f markdown").stdout.contains("`=cmd\\|<b>`"));
}

#[test]
fn a_page_is_linted_with_the_file() {
    let run = with("User-agent: *\nDisallow: /cart/\n")
        .file("page.html", "\n<meta name=robots content=noindex>")
        .file("headers.txt", "X-Robots-Tag: unavailable_after: 2030-01-01");
    let page = "lint robots.txt --html page.html --headers headers.txt";
    let findings = run.robots(&format!("{page} --url /cart/a --now 2031-01-01 -f json")).json();
    let ids: Vec<_> =
        findings.as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect();
    assert!(ids.contains(&"noindex-behind-disallow") && ids.contains(&"expired-page"), "{ids:?}");
    assert!(
        run.robots(&format!("{page} --url /cart/a --now 2029-01-01"))
            .stdout
            .contains("page.html:2:")
    );
    assert!(run.robots(page).stderr.contains("Without `--url`"));
}

#[test]
fn fix_applies_only_what_is_proved_and_reports_the_rest() {
    let run = with(UNTIDY);
    let output = run.robots("lint robots.txt --fix --format json");
    assert_eq!(fs::read(run.path("robots.txt")).unwrap(), TIDIED);
    assert_eq!((output.code, &output.json()[0]["line"]), (1, &json!(4)));
    assert!(output.stderr.starts_with("Fixed 1 finding."));
    assert_eq!(fs::read_dir(run.path("")).unwrap().count(), 1);
}

#[test]
fn fix_filters_standard_input_and_refuses_an_address() {
    let run = with(UNTIDY).stdin("robots.txt");
    assert_eq!(run.command(&["lint", "-", "--fix"]).output().unwrap().stdout, TIDIED);
    let output = run.robots("lint http://localhost/robots.txt --fix");
    assert!(output.code == 2 && output.stderr.contains("--fix needs a file"));
}

#[cfg(unix)]
#[test]
fn fix_keeps_links_and_permissions_and_leaves_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let run = with(UNTIDY);
    let set_mode = |mode| {
        fs::set_permissions(run.path("robots.txt"), PermissionsExt::from_mode(mode)).unwrap()
    };
    symlink("robots.txt", run.path("link.txt")).unwrap();
    set_mode(0o444);
    assert_eq!(run.robots("lint link.txt --fix").code, 2);
    assert_eq!(fs::read(run.path("robots.txt")).unwrap(), UNTIDY);
    set_mode(0o640);
    run.robots("lint link.txt --fix");
    assert!(run.path("link.txt").is_symlink());
    assert_eq!(fs::read(run.path("robots.txt")).unwrap(), TIDIED);
    assert_eq!(fs::metadata(run.path("robots.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}
