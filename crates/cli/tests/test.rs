//! `robots test`.

mod support;

use support::Run;

fn expecting(text: &str) -> Run {
    let robots = "User-agent: *\nDisallow: /shop/\nAllow: /shop/lamps\n";
    Run::new().file("robots.txt", robots).file("pins.txt", text)
}

#[test]
fn met_expectations_exit_with_0() {
    let out = expecting("# Pins\r\nallow Googlebot /news\r\n\r\nblock GPTBot /shop/\r\n")
        .robots("test robots.txt pins.txt");
    assert!(out.code == 0 && out.stdout.ends_with("Passed: 2 expectations.\n"), "{out:?}");
}

#[test]
fn a_failure_is_explained() {
    let run = expecting("allow Googlebot /news\nallow Googlebot /shop/x");
    let out = run.robots("test robots.txt pins.txt");
    assert_eq!(out.code, 1);
    assert!(
        out.stdout.contains("Fails: Googlebot may fetch `/shop/x` (line 2). Blocked by line 2.")
    );
    assert!(
        out.stdout.contains("\nWhy\n") && out.stdout.ends_with("Failed: 1 of 2 expectations.\n")
    );
    let json = run.robots("test robots.txt pins.txt --format json").json();
    assert!(json["passed"] == false && json["results"][1]["result"]["explanation"].is_array());
    let csv = run.robots("test robots.txt pins.txt --format csv").stdout;
    assert!(csv.ends_with("2,allow Googlebot /shop/x,false,false,Blocked by line 2\n"), "{csv}");
}

#[test]
fn an_assumed_verdict_is_marked_and_fails_only_when_strict() {
    let run = expecting("block Slurp /shop/lamps");
    let out = run.robots("test robots.txt pins.txt");
    assert!(out.code == 0 && out.stdout.contains("1 only probably"));
    assert_eq!(run.robots("test robots.txt pins.txt --strict").code, 1);
}

#[test]
fn a_bad_line_or_an_empty_file_never_passes() {
    let out =
        expecting("allow Googlebot /news\nalow Googlebot /").robots("test robots.txt pins.txt");
    assert!(out.code == 2 && out.stderr.contains("pins.txt: Line 2"), "{out:?}");
    assert_eq!(expecting("# Nothing yet").robots("test robots.txt pins.txt").code, 2);
}
