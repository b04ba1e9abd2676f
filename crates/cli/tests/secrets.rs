//! No command repeats a password, a cookie or a visitor's address, whichever file it is in.

mod support;

use support::Run;

const RULES: &str = "User-agent: *\nDisallow: /a\n";
const MARKERS: [&str; 2] = ["MARKER", "203.0.113.77"];
const IIS: &str =
    "2026-01-05 10:00:00 198.51.100.1 GET /a - 443 - 203.0.113.77 Mozilla/5.0 id=MARKER";

const SECRETS: [&str; 7] = [
    "https://bob:MARKER@example.com/a",
    "//bob:MARKER@example.com/a",
    "bob:MARKER@example.com/a",
    "Set-Cookie: id=MARKER; Path=/",
    IIS,
    r#"203.0.113.77 - MARKER [05/Jan/2026:10:00:00 +0000] 47 "GET /a HTTP/1.1" 200 5 "-" "Bot""#,
    r#"{"ts":1767607200.5,"remote_ip":"203.0.113.77","uri":"/a","cookie":"MARKER"}"#,
];

#[track_caller]
fn assert_discreet(run: &Run, arguments: &[&str]) {
    let output = run.robots_with(arguments);
    let printed = [output.stdout, output.stderr].concat();
    assert!(!printed.is_empty());
    assert!(!MARKERS.iter().any(|it| printed.contains(it)), "{arguments:?} printed {printed}");
}

#[test]
fn not_from_a_file() {
    for secret in SECRETS {
        let run = Run::new()
            .file("rules", RULES)
            .file("alone", secret)
            .file("mixed", format!("{RULES}{secret}\n"))
            .file("list", format!("https://example.com/1\n/2\n{secret}\n/3\n"));
        for command in [
            "lint alone",
            "lint mixed",
            "lint rules --html alone --headers alone",
            "check mixed /a",
            "check rules --urls alone",
            "check rules --urls list",
            "diff rules mixed --urls list",
            "test rules alone",
            "log rules alone",
        ] {
            for format in ["text", "json", "csv"] {
                assert_discreet(&run, &Vec::from_iter(command.split(' ').chain(["-f", format])));
            }
        }
    }
}

#[test]
fn not_from_an_argument() {
    let run = Run::new().file("rules", RULES);
    for secret in &SECRETS[..3] {
        assert_discreet(&run, &["check", "rules", secret]);
        assert_discreet(&run, &["check", "rules", secret, "-f", "json"]);
        assert_discreet(&run, &["check", "rules", "--status", secret]);
        assert_discreet(&run, &["check", "rules", "--html", secret]);
        assert_discreet(&run, &["lint", "rules", secret]);
    }
}

#[test]
fn a_log_in_another_format_is_named_and_refused() {
    let log = format!("#Fields: date time s-ip cs-method cs-uri-stem\n{IIS}\n");
    for log in [&log, IIS, SECRETS[6]] {
        let output =
            Run::new().file("rules", RULES).file("log", log).robots("check rules --urls log");
        assert!(output.code == 2 && output.stderr.contains("access log"), "{output:?}");
    }
}
