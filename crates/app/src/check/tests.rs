//! The components, mounted with a host that lends only an address: no CodeMirror, storage or worker.

use gloo::utils::document;
use robots_workspace::State;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_test::wasm_bindgen_test as test;
use web_sys::{Element, Event, HtmlElement, HtmlTextAreaElement, KeyboardEvent, KeyboardEventInit};
use yew::scheduler::flush;

use crate::{
    Field,
    mount::{Instance, Layout},
};

const VERDICT: &str = "[aria-label=Verdict]";
const ROBOTS: &str = "textarea[aria-label='robots.txt']";
const PICKER: &str = "[role=combobox]";

struct Site {
    root: Element,
    instance: Instance,
}

impl Site {
    async fn start(robots: &[u8], is_suspect: bool) -> Self {
        let state = State {
            robots: robots.into(),
            crawler: "Slurp".into(),
            url: "/a".into(),
            ..State::default()
        };
        let root = document().create_element("div").unwrap();
        gloo::utils::body().append_child(&root).unwrap();
        let host = js_sys::Object::new();
        let link = state.to_fragment().unwrap();
        let fragment = Closure::<dyn Fn() -> String>::new(move || link.clone()).into_js_value();
        js_sys::Reflect::set(&host, &"fragment".into(), &fragment).unwrap();
        let instance = Instance::new(&root, host.unchecked_into(), Layout::Site, None, is_suspect);
        flush().await;
        Self { root, instance }
    }

    async fn open(robots: &[u8]) -> Self {
        Self::start(robots, false).await
    }

    fn find<T: JsCast>(&self, selector: &str) -> T {
        self.root.query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    fn text(&self, selector: &str) -> String {
        self.find::<Element>(selector).text_content().unwrap()
    }

    async fn fill(&self, selector: &str, text: &str) {
        let field: Element = self.find(selector);
        js_sys::Reflect::set(&field, &"value".into(), &text.into()).unwrap();
        field.dispatch_event(&Event::new("input").unwrap()).unwrap();
        flush().await;
    }

    async fn press(&self, selector: &str, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        self.find::<Element>(selector).dispatch_event(&event).unwrap();
        flush().await;
    }

    async fn click(&self, selector: &str) {
        self.find::<HtmlElement>(selector).click();
        flush().await;
    }
}

#[test]
async fn typing_in_the_file_changes_the_verdict() {
    let site = Site::open(b"User-agent: *\nDisallow: /b").await;
    assert!(site.text(VERDICT).starts_with("✓ Allowed"));
    site.fill(ROBOTS, "User-agent: *\nDisallow: /").await;
    assert!(site.text(VERDICT).starts_with("✕ Blocked"));
}

#[test]
async fn the_textarea_keeps_the_bytes_that_it_cannot_show() {
    let site = Site::open(b"a\r\n\xE9\rb").await;
    assert_eq!(site.find::<HtmlTextAreaElement>(ROBOTS).value(), "a\n\u{FFFD}\nb");
    site.fill(ROBOTS, "a\n\u{FFFD}\nbc").await;
    assert_eq!(&*site.instance.app().state.robots, b"a\r\n\xE9\rbc");
}

#[test]
async fn a_line_reference_puts_the_caret_on_its_line() {
    let site = Site::open("# é\r\nUser-agent: *\r\nDisallow: /".as_bytes()).await;
    site.click("[aria-label=Verdict] a").await;
    assert_eq!(site.find::<HtmlTextAreaElement>(ROBOTS).selection_start(), Ok(Some(18)));
}

#[test]
async fn the_picker_suggests_and_enter_takes_the_active_suggestion() {
    let site = Site::open(b"User-agent: *\nDisallow: /").await;
    site.fill(PICKER, "adcraw").await;
    assert_eq!(site.text("[role=listbox]"), "Yahoo!-AdCrawler Yahoo · ads");
    site.press(PICKER, "ArrowDown").await;
    site.press(PICKER, "Enter").await;
    assert!(site.text(VERDICT).starts_with("✓ Allowed Yahoo!-AdCrawler"));
}

#[test]
async fn an_operators_name_gets_a_pointer_to_its_crawler() {
    let site = Site::open(b"").await;
    for (typed, hint) in [
        ("Yahoo", "Did you mean Slurp?"),
        ("bing", "Did you mean bingbot?"),
        ("Lampbot", "Not a name we know"),
    ] {
        site.fill(PICKER, typed).await;
        assert_eq!(site.text(".picker-hint"), hint);
    }
}

#[test]
async fn edits_are_one_undo_step_and_are_refused_once_the_text_has_moved_on() {
    let site = Site::open(b"one two").await;
    let app = site.instance.app();
    let base = app.state.robots.clone();
    assert!(app.edit(Field::Robots, &base, &[(0..3, b"1"), (4..7, b"2")]));
    assert!(!app.edit(Field::Robots, &base, &[(0..3, b"x")]));
    flush().await;
    assert_eq!(site.find::<HtmlTextAreaElement>(ROBOTS).value(), "1 2");
    site.click(".robots-panel button").await;
    assert_eq!(site.find::<HtmlTextAreaElement>(ROBOTS).value(), "one two");
}

#[test]
async fn a_users_markup_is_shown_as_text() {
    let site = Site::open(b"User-agent: <b>Slurp</b>\nDisallow: /").await;
    assert!(site.text(".cells").contains("<b>Slurp</b>"));
    assert_eq!(site.root.query_selector("b"), Ok(None));
}

#[test]
async fn the_crawler_table_follows_its_filter() {
    let site = Site::open(b"User-agent: GPTBot\nDisallow: /").await;
    site.click("a[href='#view=crawlers']").await;
    site.fill("[type=search]", "blocked").await;
    assert_eq!(site.root.query_selector_all(".crawler-table button").unwrap().length(), 1);
    assert_eq!(site.text(".crawler-table button"), "GPTBot");
}

#[test]
async fn a_restarted_instance_gives_no_verdict_until_something_changes() {
    let site = Site::start(b"User-agent: *\nDisallow: /", true).await;
    assert!(site.text(VERDICT).starts_with("No verdict"));
    site.fill(".url-field input", "/b").await;
    assert!(site.text(VERDICT).starts_with("✕ Blocked"));
}

#[test]
async fn the_text_can_be_rescued_from_a_reducer_that_stopped_halfway() {
    let site = Site::open(b"").await;
    site.fill(ROBOTS, "# typed last").await;
    let app = site.instance.app();
    let stopped = app.store.tab.borrow_mut();
    assert!(String::from_utf8(site.instance.rescue()).unwrap().contains("# typed last"));
    drop(stopped);
}

#[test]
async fn destroying_an_instance_empties_its_element() {
    let Site { root, instance } = Site::open(b"").await;
    instance.destroy();
    flush().await;
    assert_eq!(root.inner_html(), "");
}
