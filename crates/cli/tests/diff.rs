//! `robots diff`.

mod support;

use serde_json::json;
use support::Run;

fn files(old: &str, new: &str) -> Run {
    Run::new().file("old.txt", old).file("new.txt", new)
}

fn moved_rule() -> Run {
    files("User-agent: *\nDisallow: /old/\n", "User-agent: *\n\nDisallow: /new/\n")
}

#[test]
fn files_that_mean_the_same_exit_with_0() {
    let run = files("User-agent: *\nDisallow: /a\n", "\u{FEFF}user-agent:*\r\ndisallow:/a*\r\n");
    let out = run.robots("diff old.txt new.txt");
    assert_eq!(
        (out.code, &*out.stdout),
        (0, "✓ No change. Proved: no URL changes verdict for any crawler.\n")
    );
    let json = run.robots("diff old.txt new.txt --format json").json();
    assert_eq!((&json["proven"], &json["changes"]), (&json!(true), &json!([])));
}

#[test]
fn json_has_a_record_for_each_crawler_and_change() {
    let out = moved_rule().robots("diff old.txt new.txt --crawler Slurp --format json");
    let expected = json!([
        {"crawler": "Slurp", "path": "/new/", "was_allowed": true, "allowed": false,
         "old_line": null, "line": 3, "assumed": false, "raw": false},
        {"crawler": "Slurp", "path": "/old/", "was_allowed": false, "allowed": true,
         "old_line": 2, "line": null, "assumed": false, "raw": false},
    ]);
    assert_eq!((out.code, &out.json()["changes"]), (1, &expected));
}

#[test]
fn text_puts_newly_blocked_first_with_both_lines() {
    let out = moved_rule().stdin("old.txt").robots("diff - new.txt -c Slurp -c Googlebot");
    let blocked = "Newly blocked for Slurp and Googlebot
  `/new/`
    before  Allowed: no rule applies
    now     Blocked by line 3, `Disallow: /new/`";
    assert!(out.stdout.find(blocked).unwrap() < out.stdout.find("Newly allowed").unwrap());
    assert!(out.stdout.contains("about 24 hours"));
}

#[test]
fn a_changed_setting_is_a_change() {
    let run = files("Sitemap: https://a.test/s.xml", "User-agent: Slurp\nCrawl-delay: 5");
    let out = run.robots("diff old.txt new.txt --format json");
    let settings = &out.json()["settings"];
    assert_eq!(
        (out.code, &settings[0]["crawlers"], &settings[0]["value"]),
        (1, &json!(["Slurp"]), &json!("5"))
    );
    assert_eq!(settings[1]["was"], "https://a.test/s.xml");
}

#[test]
fn a_list_gives_the_urls_that_flip_in_every_format() {
    let run = moved_rule()
        .file("urls.csv", "Title;URL\nA;https://a.test/new/1\nB;https://a.test/same\nC;n/a\n");
    let with =
        |format| run.robots(&format!("diff old.txt new.txt -c Slurp --urls urls.csv -f {format}"));
    let csv = with("csv");
    assert_eq!(
        csv.stdout.lines().skip(1).collect::<Vec<_>>(),
        ["Slurp,/new/1,true,false,,3,false,false,https://a.test/new/1"]
    );
    assert!(csv.stderr.contains("Row 4"), "{csv:?}");
    let json = with("json").json();
    assert_eq!(
        (&json["changes"][0]["path"], &json["examples"][0]["path"]),
        (&json!("/new/1"), &json!("/new/"))
    );
    for format in ["text", "markdown"] {
        let text = with(format).stdout;
        assert!(
            text.contains("Of 2 URLs in the list: 1 newly blocked") && !text.contains("/same"),
            "{text}"
        );
    }
}

#[test]
fn hostile_text_stays_text() {
    let run = files("", "User-agent: =cmd\x1b[2J<b>\nDisallow: /a|`<img>\x1b[2J\n");
    for format in ["text", "csv", "markdown"] {
        assert!(!run.robots(&format!("diff old.txt new.txt -f {format}")).stdout.contains('\x1b'));
    }
    assert!(run.robots("diff old.txt new.txt -f csv").stdout.contains("\n'=cmd"));
    let markdown = run.robots("diff old.txt new.txt -f markdown").stdout;
    assert!(
        markdown.contains("`=cmd<U+001B>[2J<b>`") && markdown.contains(r"/a\|`<img>"),
        "{markdown}"
    );
}

#[test]
fn a_file_saved_as_utf_16_is_named_as_the_cause() {
    let text = "User-agent: *\nDisallow: /a\n";
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let out = files(text, "").file("new.txt", wide).robots("diff old.txt new.txt");
    assert!(
        out.code == 1 && out.stderr.contains("In the new file. This file is saved as UTF-16"),
        "{out:?}"
    );
}

#[test]
fn a_missing_file_exits_with_2() {
    assert_eq!(moved_rule().robots("diff old.txt absent.txt").code, 2);
}
