//! Copy link: copies at once, then says what the link holds.

use robots_report::{say, sentence::list};
use robots_state::{LinkSize, PageDetail, State, View};
use yew::prelude::*;

use crate::{App, AppProps, browser, ui};

struct Shared {
    state: State,
    /// `None` if it would be too long to work.
    link: Option<String>,
}

#[component]
pub fn Share(AppProps { app }: &AppProps) -> Html {
    let whole_page = use_state(|| false);
    let copied = use_state(|| None);
    let shared = use_memo(*whole_page, |whole_page| share(app, *whole_page));
    let (to_copy, report) = (shared.clone(), copied.clone());
    use_effect_with(*whole_page, move |_| {
        if let Some(link) = &to_copy.link {
            browser::copy(link, Callback::from(move |done| report.set(Some(done))));
        }
    });
    let headline = match (&shared.link, *copied) {
        (None, _) => "This is too large for a link",
        (_, None) => "Copying…",
        (_, Some(true)) => "Link copied",
        (_, Some(false)) => "The browser refused the clipboard. Copy the link from here:",
    };
    let has_page = app.state.view == View::Check && !app.state.html.is_empty();
    let choose = whole_page.clone();
    html! {
        <div class="share">
            <p role="alert"><strong>{ headline }</strong></p>
            { size_advice(&shared) }
            <p>{ ui::sentence(app, &say!("It holds {}.", list(contents(&shared.state, *whole_page), 12))) }</p>
            if !shared.state.headers.is_empty() {
                <p class="muted">{ "Cookies, authorization and all other headers are left out." }</p>
            }
            if has_page {
                { ui::checkbox("Include the whole page, with anything private in it", *whole_page,
                    Callback::from(move |whole| choose.set(whole))) }
            }
        </div>
    }
}

fn share(app: &App, whole_page: bool) -> Shared {
    let state = app.state.for_link(if whole_page { PageDetail::Whole } else { PageDetail::Tags });
    let fragment = if state.is_place() { Ok(state.place()) } else { state.to_fragment() };
    let link = fragment.ok().map(|it| format!("{}#{it}", browser::page_address()));
    Shared { state, link: link.filter(|link| LinkSize::of(link) != LinkSize::TooLong) }
}

fn size_advice(shared: &std::rc::Rc<Shared>) -> Html {
    let to_save = shared.clone();
    let save = move |_| browser::download("question.robots-playground", &to_save.state.to_saved());
    let download = ui::button("Download it as a file", "small", save.into());
    let Some(link) = &shared.link else {
        let advice =
            "Links stop working past 1 MB. Send a file instead, and open it here with Open.";
        return html! { <><p>{ advice }</p>{ download }</> };
    };
    html! {
        <>
            { ui::copy_field("Link", link) }
            if LinkSize::of(link) == LinkSize::Long {
                <p class="caution">
                    { format!("It is {} KB long. Some chat and mail programs cut links past 8 KB.", link.len() / 1000) }
                </p>
                { download }
            }
        </>
    }
}

fn contents(state: &State, whole_page: bool) -> Vec<&'static str> {
    let page = if whole_page { "the whole page" } else { "the page’s robots tags" };
    let parts = [
        (!state.robots.is_empty(), "the robots.txt"),
        (!state.crawler.is_empty(), "the crawler"),
        (!state.url.is_empty(), "the URL"),
        (!state.dialect.is_empty() || !state.status.is_empty(), "your settings"),
        (!state.html.is_empty(), page),
        (!state.headers.is_empty(), "the headers that crawlers read"),
        (state.compare.baseline.is_some(), "the old file"),
        (!state.compare.expectations.is_empty(), "the expectations"),
        (!state.list.urls.is_empty(), "the pasted URLs"),
        (!state.learn.lesson.is_empty(), "the lesson’s name"),
        (state.learn.exercise.is_some(), "the exercise"),
    ];
    let held: Vec<_> =
        parts.iter().filter(|(is_held, _)| *is_held).map(|(_, name)| *name).collect();
    if held.is_empty() { vec!["only the name of this view"] } else { held }
}
