use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Each row as `number path`, `number elsewhere` or `number ! reason`.
fn rows_with(text: impl AsRef<[u8]>, options: &SourceOptions) -> Result<Vec<String>, ListError> {
    let mut source = UrlSource::open(text.as_ref(), options)?;
    let mut rows = Vec::new();
    while let Some(row) = source.next_row()? {
        rows.push(match &row.entry {
            Entry::Url(target) => format!("{} {}", row.number, target.path()),
            Entry::OtherSite(_) => format!("{} elsewhere", row.number),
            Entry::NoUrl(why) => format!("{} ! {why}", row.number),
        });
    }
    Ok(rows)
}

#[track_caller]
fn assert_rows(text: impl AsRef<[u8]>, expected: &[&str]) {
    let rows = rows_with(text, &SourceOptions::default()).unwrap();
    let cut = |(row, wanted): (&String, &&str)| match wanted.contains(" !") {
        true => row.chars().take(wanted.chars().count()).collect(),
        false => row.clone(),
    };
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    assert_eq!(rows.iter().zip(expected).map(cut).collect::<Vec<String>>(), expected);
}

fn refusal(text: impl AsRef<[u8]>) -> ListError {
    rows_with(text, &SourceOptions::default()).unwrap_err()
}

fn notes(text: &str) -> String {
    let mut source = UrlSource::open(text.as_bytes(), &SourceOptions::default()).unwrap();
    while source.next_row().unwrap().is_some() {}
    source.notes().iter().chain(&source.overview().warnings()).map(Sentence::to_string).collect()
}

#[test]
fn lines_keep_their_numbers_and_their_commas() {
    assert_rows(
        "\u{FEFF}https://a.test/x?p=1,2\r\n\r\n  /b;v=1 \ra.test/é\n\"/c,d\"\n<https://a.test/e>",
        &["1 /x?p=1,2", "3 /b;v=1", "4 /%C3%A9", "5 /c,d", "6 /e"],
    );
}

#[test]
fn a_row_that_is_no_url_is_reported() {
    for stray in ["Total", "n/a", "12:30", "1.5/10", "not a url", "mailto:a@a.test", "https://"] {
        assert_rows(format!("{stray}\n/a\n{stray}"), &["1 !", "2 /a", "3 !"]);
    }
    assert_rows("/a\nhttps://a.test/1 https://a.test/2", &["1 /a", "2 ! It holds more than one"]);
    assert_rows("https://a.test/1,https://a.test/2", &["1 ! It holds more than one"]);
    assert_rows(b"/caf\xE9\n/a", &["1 ! It has characters that are not UTF-8", "2 /a"]);
    assert_rows(format!("/{}\n/a", "x".repeat(70_000)), &["1 ! This URL is longer", "2 /a"]);
}

#[test]
fn a_single_column_may_have_a_title_and_a_header() {
    assert_rows("Blocked pages\n\nURL\n/a\n", &["4 /a"]);
}

#[test]
fn the_url_column_is_found_under_any_separator() {
    for separator in [",", ";", "\t", "|", ", "] {
        let text = "Crawl, March\n\nTitle~Address~Canonical\n\"a,b;c\"~\"https://a.test/x,y;z\"~/c\n~~\nd~https://a.test/z~/c\n";
        assert_rows(text.replace('~', separator), &["4 /x,y;z", "6 /z"]);
    }
}

#[test]
fn a_url_in_the_title_rows_is_not_data() {
    assert_rows(
        "sep=;\nSite;https://a.test/\n\nTop pages;Clicks\nhttps://a.test/x;1,5\n",
        &["5 /x"],
    );
}

#[test]
fn a_header_in_any_language_is_recognised() {
    assert_rows(
        "Häufigste Seiten,Klicks\nhttps://a.test/x,3\nhttps://a.test/y,4",
        &["2 /x", "3 /y"],
    );
}

#[test]
fn a_table_without_a_header_needs_evidence() {
    assert_rows("https://a.test/x,200\nhttps://a.test/y,404", &["1 /x", "2 /y"]);
    assert_rows("1,https://a.test/x\n2,https://a.test/y", &["1 /x", "2 /y"]);
    assert_rows("https://a.test/x\t7\nhttps://a.test/y\t8", &["1 /x", "2 /y"]);
    let doubtful = "https://a.test/@1.5,2\nhttps://a.test/@3,4";
    assert_rows(doubtful, &["1 /@1.5,2", "2 /@3,4"]);
    assert!(notes(doubtful).contains("add a header row"));
}

#[test]
fn another_column_can_be_chosen() {
    let text = "Source,Destination\n/a,/b\n";
    assert_eq!(
        notes(text),
        "Read the URLs below `Source` in row 1. Those in `Destination` were not read."
    );
    let with = |column: &str| {
        rows_with(text, &SourceOptions { column: column.into(), ..Default::default() })
    };
    assert_eq!(with("destination").unwrap(), ["2 /b"]);
    assert_eq!(with("2").unwrap(), ["2 /b"]);
    assert!(matches!(with("Target"), Err(ListError::NoSuchColumn(..))));
}

#[test]
fn a_cell_may_span_lines_but_not_swallow_rows() {
    assert_rows(
        "URL,Title\n/a,\"two\nlines\"\n/b,x\n,no address",
        &["2 /a", "4 /b", "5 ! Its URL is missing"],
    );
    assert_rows("URL,Title\n/a,x\n/b,\"5 inch\n/c,y\n", &["2 /a", "3 ! A quotation mark"]);
}

#[test]
fn a_url_that_a_bare_comma_may_have_cut_is_reported() {
    assert_rows(
        "URL,Status\n/a,200,\n/b?p=1,2,200\n/c,200",
        &["2 /a", "3 ! It has more cells", "4 /c"],
    );
    assert_rows("Pages, March\n/a\n/b,c\n/d", &["1 !", "2 /a", "3 /b,c", "4 /d"]);
    assert_rows("/ids/100,200", &["1 /ids/100,200"]);
}

#[test]
fn a_comma_in_every_row_does_not_beat_the_real_separator() {
    assert_rows("Seiten;Klicks;CTR, %\n/a;3;1,5\n/b;4;2,5", &["2 /a", "3 /b"]);
    assert_rows("Pages, March\nURL;CTR\n/a;1,5\n/b;2", &["3 /a", "4 /b"]);
}

#[test]
fn a_code_fence_is_no_row() {
    assert_rows("```csv\nURL,b\n/a,1\n```\n", &["3 /a"]);
}

#[test]
fn a_url_that_may_not_be_the_one_meant_gets_a_warning() {
    assert!(notes("/a\n/b 200").starts_with("Row 2: a space was read as part of the URL"));
    assert!(notes("/cafe\u{301}").starts_with("Row 1: an accent"));
    assert_eq!(notes("/café\n/a%20b"), "");
}

#[test]
fn other_origins_are_set_apart() {
    let text = "http://a.test/1\nhttps://a.test/2\nhttps://A.test:443/3\nhttps://a.test:8443/4\n/5";
    assert_rows(text, &["1 elsewhere", "2 /2", "3 /3", "4 elsewhere", "5 /5"]);
    let options = SourceOptions { site: "http://a.test/robots.txt".into(), ..Default::default() };
    assert_eq!(rows_with(text, &options).unwrap()[..2], ["1 /1", "2 elsewhere"]);
}

#[test]
fn a_sitemap_gives_each_entrys_own_location() {
    assert_rows(
        "<?xml version='1.0'?><!-- <loc>/no</loc> --><s:urlset xmlns:s='x'>
         <s:url><image:image><image:loc>https://cdn.test/i.png</image:loc></image:image>
           <s:loc>\n https://a.test/?a=1&amp;b=&#50; </s:loc></s:url>
         <s:url><s:loc><![CDATA[https://a.test/?c&d]]></s:loc></s:url><s:url/></s:urlset>",
        &["1 /?a=1&b=2", "2 /?c&d", "3 ! Its URL is missing"],
    );
}

#[test]
fn a_sitemap_copied_from_a_browser_is_read() {
    let text = "This XML file does not appear to have any style information.\n<urlset>\n<url><loc>/?a=1&b=2;c&d</loc></url></urlset>";
    assert_rows(text, &["1 /?a=1&b=2;c&d"]);
    assert!(notes(text).contains("bare `&`"));
}

#[test]
fn a_sitemap_index_lists_its_children() {
    let text = "<sitemapindex><sitemap><loc>https://a.test/1.xml.gz</loc></sitemap></sitemapindex>";
    assert_rows(text, &["1 /1.xml.gz"]);
    assert!(notes(text).contains("sitemap index"));
}

#[test]
fn a_damaged_sitemap_keeps_its_first_entries_and_says_so() {
    let start = "<urlset><url><loc>/a</loc></url><url><loc>/b";
    assert_rows(start, &["1 /a", "2 ! The file is cut short"]);
    assert_rows(format!("{start}</url></urlset>"), &["1 /a", "2 ! The XML is damaged"]);
}

#[test]
fn a_pages_links_resolve_against_its_address() {
    let page =
        "<html>\n<a href=b>1</a><a href='#top'>2</a>\n<a href='//b.test/'>3</a><a href=mailto:x>";
    let options = SourceOptions { page_url: "https://a.test/dir/a".into(), ..Default::default() };
    assert_eq!(rows_with(page, &options).unwrap(), ["2 /dir/b", "3 elsewhere"]);
    assert!(matches!(refusal(page), ListError::PageWithoutAddress));
}

#[test]
fn a_log_gives_its_paths() {
    assert_rows("::1 - - [01/Mar/2024:10:00:00 +0000] \"GET /a?b HTTP/1.1\" 200 5\n", &["1 /a?b"]);
}

#[test]
fn hard_input_is_refused_with_its_cause() {
    assert!(matches!(refusal(""), ListError::NoUrls));
    assert!(matches!(refusal("URL,Clicks\n"), ListError::NoUrls));
    assert!(matches!(refusal(b"PK\x03\x04rest"), ListError::Workbook));
    assert!(matches!(refusal(b"/\0a\0\n\0"), ListError::NotText));
    assert!(matches!(refusal("<?xml version='1.0'?><rss/>"), ListError::NotSitemap));
    assert!(matches!(
        refusal(format!("<urlset>{}", "<a>".repeat(99_999))),
        ListError::NestedTooDeeply
    ));
    let endless = "x".repeat(2 << 20);
    for start in ["/a\n/", "<urlset><url><loc>/a</loc></url><url><loc>", "URL,b\n/a,\""] {
        assert!(matches!(refusal([start, &endless].concat()), ListError::RowTooLong(2)), "{start}");
    }
}

const PIECES: [&str; 18] = [
    "/a",
    "https://a.test/é",
    "URL",
    ",",
    ";",
    "\t",
    "\"",
    " ",
    "\n",
    "\r",
    "\u{FEFF}",
    "<urlset>",
    "<url>",
    "<loc>",
    "</loc>",
    "&",
    "[x] \"GET /\\",
    "\" 200",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_rows_in_order_or_a_refusal(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..40),
    ) {
        let rows = rows_with(pieces.concat(), &SourceOptions::default()).unwrap_or_default();
        let numbers = rows.iter().map(|row| row.split(' ').next().unwrap().parse::<u64>().unwrap());
        prop_assert!(numbers.is_sorted_by(|earlier, later| earlier < later));
    }

    #[test]
    fn a_well_formed_table_gives_its_urls_whatever_its_other_cells_hold(
        rows in prop::collection::vec(("[a,;|\t\" \n/]{0,6}", "/[a,;|]{1,5}"), 1..6),
        separator in prop::sample::select(&[",", ";", "\t"][..]),
    ) {
        let mut text = format!("Title{separator}URL\n");
        for (title, path) in &rows {
            text += &format!("\"{}\"{separator}\"{path}\"\n", title.replace('"', "\"\""));
        }
        let found = rows_with(text, &SourceOptions::default()).unwrap();
        let found: Vec<_> = found.iter().map(|row| row.split_once(' ').unwrap().1).collect();
        prop_assert_eq!(found, rows.iter().map(|(_, path)| path).collect::<Vec<_>>());
    }
}
