//! Headers as each tool prints them.

use robots_page::{Headers, Origin, shareable_headers};

/// The rules of the final response, as `audience/rule`.
fn rules(text: &str) -> Vec<String> {
    let rules = Headers::read(text).rules.into_iter().filter(|rule| rule.origin == Origin::Header);
    rules.map(|rule| format!("{}/{}", rule.audience.unwrap_or_default(), rule.text)).collect()
}

const LISTINGS: [&str; 12] = [
    "X-Robots-Tag: noindex",
    "\u{FEFF}x-robots-tag:noindex\r",
    "HTTP/1.1 301 Moved\r\nLocation: /b?key=SECRET\r\nX-Robots-Tag: nofollow\r\n\r\n\
     HTTP/2 200 \r\nset-cookie: SECRET\r\n\r\nx-robots-tag: noindex\r\n\r\n",
    "* Connected\n> GET /?SECRET HTTP/2\n> X-Robots-Tag: none\n> Authorization: SECRET\n>\n\
     < HTTP/2 302\n< x-robots-tag: nofollow\n<\n  0 --:--:-- 0< HTTP/2 200\nHTTP/2 200\n\
     < x-robots-tag: noindex\nx-robots-tag: noindex\n<\nX-Robots-Tag: SECRET",
    "HTTP/1.1 200 OK\nX-Robots-Tag: noindex\n\n<pre>\nX-Robots-Tag: SECRET\n</pre>",
    "HTTP request sent, awaiting response...\n  HTTP/1.1 200 OK\n  X-Robots-Tag: noindex\n  Vary: none",
    "Request URL:\nhttps://example.com/?SECRET\nStatus Code:\n200 OK\nResponse Headers\n\
     set-cookie:\nSECRET\nx-robots-tag:\nnoindex\nRequest Headers\nx-robots-tag:\nnone",
    "accept-ranges\nnone\nx-robots-tag\nnoindex\ncookie\nSECRET",
    "GET / HTTP/2\nCookie: SECRET\nX-Robots-Tag: none\n\nHTTP/2 200\nx-robots-tag\tnoindex",
    "Request\n:method: GET\nX-Robots-Tag: none\n\nResponse\n:status: 200\nX-Robots-Tag: noindex",
    "{\n \"Response Headers (1 kB)\": {\n  \"headers\": [\n   {\n    \"name\": \"x-robots-tag\",\n\
     \x20   \"value\": \"noindex\"\n   }\n  ]\n }\n}",
    "X-Robots-Tag:\nSet-Cookie: a=SECRET; none\nX-Robots-Tag:\nAccept-Ranges: none\nX-Robots-Tag : noindex",
];

#[test]
fn every_tool_gives_the_final_response_only() {
    for listing in LISTINGS {
        assert_eq!(rules(listing), ["/noindex"], "{listing}");
    }
}

#[test]
fn shared_headers_hold_no_secret_and_give_the_same_rules() {
    for listing in LISTINGS {
        let shared = shareable_headers(listing);
        assert!(!shared.contains("SECRET"), "{shared}");
        assert_eq!(rules(&shared), ["/noindex"], "{shared}");
    }
}

#[test]
fn a_crawler_name_addresses_what_follows_it_on_that_line() {
    assert_eq!(
        rules("X-Robots-Tag: noarchive, a: nofollow, noindex, b : none\nX-Robots-Tag: nosnippet"),
        ["/noarchive", "a/nofollow", "a/noindex", "b/none", "/nosnippet"]
    );
    assert_eq!(
        rules("X-Robots-Tag: Bingbot: ai-training:disallow\nX-Robots-Tag: *: noindex"),
        ["Bingbot/ai-training:disallow", "/noindex"]
    );
}

#[test]
fn a_colon_in_a_directive_is_not_a_crawler_name() {
    assert_eq!(
        rules("X-Robots-Tag: unavailable_after: Fri, 25 Jun 2010 15:00:00 PST, a: max-snippet:5"),
        ["/unavailable_after: Fri, 25 Jun 2010 15:00:00 PST", "a/max-snippet:5"]
    );
    assert_eq!(rules("X-Robots-Tag: max-snipet:5, noindex"), ["/max-snipet:5", "/noindex"]);
}

#[test]
fn a_folded_value_goes_on() {
    assert_eq!(rules("X-Robots-Tag: a: noindex,\n  nofollow"), ["a/noindex", "a/nofollow"]);
}

#[test]
fn rules_that_are_in_no_response_header_are_reported() {
    for text in [
        "noindex",
        "add_header X-Robots-Tag \"noindex\";",
        "X-Robot-Tag: noindex",
        "<meta name=robots content=noindex>",
    ] {
        let headers = Headers::read(text);
        assert_eq!((headers.rules.len(), headers.stray_lines.len()), (0, 1), "{text}");
    }
    assert!(Headers::read("Access-Control-Expose-Headers: X-Robots-Tag").stray_lines.is_empty());
}

#[test]
fn the_status_and_signals_are_those_of_the_final_response() {
    let headers =
        Headers::read("HTTP/2 301\ntdm-reservation: 1\n\nHTTP/2 404\nContent-Usage: search=y");
    assert_eq!(headers.status.map(|status| (status.code, status.line)), Some((404, 4)));
    assert_eq!(headers.signals.iter().map(|it| &*it.value).collect::<Vec<_>>(), ["search=y"]);
}
