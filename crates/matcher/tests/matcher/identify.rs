use robots_matcher::Identification::*;
use robots_matcher::{Crawler, Profile};

#[test]
fn every_header_in_the_table_identifies_its_own_crawler() {
    for profile in Profile::all() {
        for text in profile.user_agent.value.into_iter().chain([profile.token]) {
            assert_eq!(Crawler::identify(text).token(), profile.token);
        }
    }
}

#[test]
fn typed_and_pasted_text() {
    for (text, token, how) in [
        (" slurp ", "Slurp", Name),
        ("Yahoo! Slurp", "Slurp", KnownToken),
        ("> User-Agent: Googlebot-Image/1.0", "Googlebot-Image", KnownToken),
        (
            "Mozilla/5.0+(compatible;+Googlebot/2.1;++http://www.google.com/bot.html)",
            "Googlebot",
            KnownToken,
        ),
        (
            "Mozilla/5.0 (Compatible; Lampbot/1.0; +http://lamp.example/Googlebot)",
            "Lampbot",
            Compatible,
        ),
        ("Lampbot/2 (ask bingbot@lamp.example or mj12bot.com)", "Lampbot", FirstProduct),
        ("Googlebot-Lamps/1.0", "Googlebot-Lamps", FirstProduct),
        ("My own bot", "My own bot", Name),
        ("", "", Name),
    ] {
        let crawler = Crawler::identify(text);
        assert_eq!((crawler.token(), crawler.identification()), (token, how), "{text}");
    }
}

/// Pins and links hold a token, and are read back through `identify`.
#[test]
fn a_token_identifies_as_itself() {
    let pieces = ["", "User-agent:", "compatible;", "(", "/", " ", ">", "www.", "@", "a", "Slurp"];
    let longer = |texts: Vec<String>| {
        texts.iter().flat_map(|text| pieces.map(|piece| format!("{text}{piece}"))).collect()
    };
    for text in (0..4).fold(vec![String::new()], |texts, _| longer(texts)) {
        let crawler = Crawler::identify(&text);
        assert_eq!(Crawler::identify(crawler.token()).token(), crawler.token(), "{text:?}");
    }
}
