use robots_report::secrets::{self, Secret};
use robots_report::sentence::quote;

fn kept(text: &str) -> String {
    String::from_utf8(secrets::remove(text.as_bytes(), &secrets::find(text.as_bytes()))).unwrap()
}

#[test]
fn cookies_and_authorization_go_however_a_tool_prints_them() {
    for secret in [
        "Set-Cookie: id=1; Path=/\r\n",
        "< set-cookie: id=1\n",
        "> Authorization: Bearer 1\n",
        "* [HTTP/2] [1] [cookie: id=1]\n",
        "  -H 'x-api-key: 1' \\\n",
        "  -b 'id=1' \\\n",
        "Set-Cookie      {id=1;\n                 other=2}\n",
        "cookie\tid=1\n",
        "set-cookie\nid=1\n",
        "authorization:\nBasic Ym9i\n",
        "\"name\": \"Cookie\",\n\"value\": \"id=1\"\n",
        "{\"headers\":{\"Cookie\":[\"id=1\"]}}\n",
        "HTTP/2 200 set-cookie: id=1\n",
        "curl 'https://example.com/a' -b 'id=1'\n",
        "curl https://example.com/a -u bob:pw\n",
        "$session.Cookies.Add((New-Object System.Net.Cookie(\"id\", \"1\")))\n",
        "  \"authorization\"=\"Bearer 1\"\n",
    ] {
        assert_eq!(kept(&format!("before\n{secret}after: 1\n")), "before\nafter: 1\n", "{secret}");
    }
}

#[test]
fn a_log_line_goes_whichever_server_wrote_it() {
    for line in [
        r#"192.0.2.1 - - [05/Jan/2026:10:00:00 +0000] 4711 "GET /a HTTP/1.1" 200 512 "-" "Bot""#,
        r#"visitor.example - - [05/Jan/2026:10:00:00 +0000] "GET /a HTTP/1.1" 200 512"#,
        "2026-01-05 10:00:00 198.51.100.1 GET /a - 443 - 192.0.2.1 Mozilla/5.0 - 200",
        "2026-01-05\t10:00:00\tLAX1\t392\t2001:db8::1\tGET\td1.example\t/a\t200",
        r#"https 2026-01-05T10:00:00.1Z app/lb/5 192.0.2.1:2817 10.0.0.1:80 0.0 200 "PROPFIND /a""#,
        r#"{"ts":1767607200.5,"request":{"remote_ip":"192.0.2.1","uri":"/a"}}"#,
        r#"    "ClientIP": "192.0.2.1","#,
        "time=1767607200 client=192.0.2.1 path=/a",
    ] {
        assert_eq!(secrets::whole_line(line.as_bytes()), Some(Secret::LogLine), "{line}");
    }
}

#[test]
fn a_password_goes_and_its_address_stays() {
    for (text, expected) in [
        ("Sitemap: https://bob:pw@example.com/s.xml", "Sitemap: https://example.com/s.xml"),
        ("<a href=\"//bob:p@w@example.com\">", "<a href=\"//example.com\">"),
        ("200,bob:pw@example.com/a", "200,example.com/a"),
        ("bob:pw@example.com", "example.com"),
        ("https://bob:p/w@example.com/a", "https://example.com/a"),
        ("/go?to=https://bob:pw@example.com/", "/go?to=https://example.com/"),
    ] {
        assert_eq!(kept(text), expected);
    }
}

#[test]
fn what_only_resembles_a_secret_stays() {
    for text in [
        "Disallow: /cookie: a=b",
        "# 192.0.2.1 was blocked at 10:00:00",
        "# Contact:bob@example.com",
        "Contact:bob@example.com",
        "X-Robot-Tag: noindex",
        "/cookie\n/blog?page=2\n/authorization\n/pricing",
        "Cookie\nCookie: a small file that a site stores.",
        "Authorization: why robots.txt is not enough",
        "<script>FB.init({appId: 1,\n  cookie: true});</script>\n<meta name=robots content=none>",
        "Authorization\nAsk the owner for it",
        "<script>\nf({\"Authorization\":\"Bearer \"+t})</script><meta name=robots content=none>",
        "<html>\nCookie: consent=1\n</html>",
        "https://example.com/a,GET,2026-01-05 10:00:00",
        "Cookie policy\nRead it at /policy?lang=en",
        "Explain this cookie: it keeps a session.",
        "<a href=\"mailto:bob@example.com\">GET /help at 10:00:00</a>",
        "a{background:url(a@2x.png)}@media print{}",
        "https://example.com:8080/@bob",
        "/go?to=https://me@example.com/",
        "http://192.0.2.1/a,200,2026-01-05 10:00:00",
        "* Connected to example.com (192.0.2.1) port 443",
        "Mozilla/5.0 (compatible; Googlebot/2.1) Chrome/120.0.0.0 1767607200",
    ] {
        assert_eq!(kept(text), text);
    }
}

#[test]
fn a_cookie_before_or_after_a_page_goes() {
    let page = "<!DOCTYPE html>\n<script></script>\n</html>\n";
    assert_eq!(kept(&format!("set-cookie: a=1\n{page}set-cookie: b=2\n")), page);
}

#[test]
fn a_quotation_holds_no_secret() {
    let token = "t".repeat(900);
    assert_eq!(quote(b"Cookie: id=1"), "(a cookie)");
    assert_eq!(
        quote(format!("https://{token}@example.com/a#b").as_bytes()),
        "https://example.com/a"
    );
    assert_eq!(quote(b"/a#access_token=1"), "/a");
    assert_eq!(quote(b"Disallow: /a#top"), "Disallow: /a#top");
}

#[test]
fn a_parameter_is_pointed_out_by_its_name_if_it_has_a_value() {
    let url = b"/a;jsessionid=1?monkey=2&Token=3&X-Amz-Signature=4&key=*&api_key=&accessKey=5&me[password]=6";
    let names = secrets::parameter_values(url).into_iter().map(|(name, _)| name);
    assert_eq!(
        Vec::from_iter(names),
        ["jsessionid", "Token", "X-Amz-Signature", "accessKey", "me[password]"]
    );
}
