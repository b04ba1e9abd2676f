//! An http address for ROBOTS, against a server that each test starts on loopback.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::{Value, json};
use support::Run;

const RULES: &str = "User-agent: *\nDisallow: /cart\n";

/// Answers each path with a status line and any headers, then a body. Returns the origin.
fn serve(answer: impl Fn(&str) -> (String, String) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let (head, body) = answer(request[0].split(' ').nth(1).unwrap());
            let _ = write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}");
        }
    });
    origin
}

/// Whether Googlebot, Slurp and YandexBot may fetch /cart.
fn verdicts(address: &str) -> Value {
    let arguments = format!("check {address} /cart -c Googlebot -c Slurp -c YandexBot -f json");
    let results = Run::new().robots(&arguments).json();
    results.as_array().unwrap().iter().map(|result| result["allowed"].clone()).collect()
}

#[test]
fn each_crawler_applies_its_own_status_rules() {
    let origin = serve(|path| (format!("{} X", &path[1..]), RULES.into()));
    assert_eq!(verdicts(&format!("{origin}/200")), json!([false, false, false]));
    assert_eq!(verdicts(&format!("{origin}/404")), json!([true, true, true]));
    assert_eq!(verdicts(&format!("{origin}/403")), json!([true, true, true]));
    assert_eq!(verdicts(&format!("{origin}/503")), json!([false, true, true]));
}

#[test]
fn five_redirects_are_followed_and_six_are_not() {
    let origin = serve(|path| match path[1..].parse::<u8>().unwrap() {
        0 => ("200 OK".into(), RULES.into()),
        left => {
            (format!("301 Moved\r\nContent-Length: 0\r\nLocation: /{}", left - 1), String::new())
        }
    });
    assert_eq!(verdicts(&format!("{origin}/5"))[0], false);
    assert_eq!(verdicts(&format!("{origin}/6"))[0], true);
}

#[test]
fn a_redirect_to_nowhere_is_a_status_too() {
    let origin = serve(|_| ("302 Found\r\nContent-Length: 0".into(), String::new()));
    assert_eq!(verdicts(&origin)[0], true);
}

#[test]
fn a_bare_site_means_its_robots_txt_and_sets_other_sites_apart() {
    let origin = serve(|path| {
        (if path == "/robots.txt" { "200 OK" } else { "404 No" }.into(), RULES.into())
    });
    let run = Run::new().file("list", format!("https://a.test/1\nhttps://a.test/2\n{origin}/cart"));
    let out = run.robots(&format!("check {origin} --urls list -f json"));
    assert_eq!((out.json().as_array().unwrap().len(), out.code), (1, 1), "{out:?}");
}

#[test]
fn an_answer_that_is_too_large_or_cut_short_is_no_verdict() {
    let origin = serve(|path| match path {
        "/large" => ("200 OK".into(), "#".repeat((16 << 20) + 1)),
        _ => ("200 OK\r\nContent-Length: 999".into(), RULES.into()),
    });
    let address = origin.replace("//", "//me:secret@");
    for (path, cause) in [("large", "limit of 16 MiB"), ("short", "cannot fetch")] {
        let out = Run::new().robots(&format!("check {address}/{path} /"));
        assert!(out.code == 2 && out.stderr.contains(cause), "{out:?}");
        assert!(!out.stderr.contains("secret"));
    }
}

#[test]
fn lint_never_prints_the_password_of_an_address() {
    let origin = serve(|path| match path {
        "/robots.txt" => ("200 OK".into(), "User-agent: *\nDisallow: cart\n".into()),
        "/large" => ("200 OK".into(), "#".repeat((16 << 20) + 1)),
        _ => ("404 No".into(), String::new()),
    });
    let address = origin.replace("//", "//bob:secret@");
    for (path, code) in [("/", 1), ("/large", 2), ("/missing", 2), (":port", 2)] {
        let out = Run::new().robots(&format!("lint {address}{path}"));
        assert_eq!(out.code, code, "{out:?}");
        assert!(!format!("{out:?}").contains("secret"), "{out:?}");
    }
}
