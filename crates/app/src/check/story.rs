//! What the crawler takes from the page, and how other crawlers fare.

use robots_report::{
    Tone,
    overview::{self, CrawlerRow},
    page::{Listing, Passage, Picture, Row, Story, Table, TextUse},
};
use yew::prelude::*;

use crate::{
    App, AppProps, browser,
    crawlers::Card,
    ui::{self, Unhurried},
};

const FIRST_ROWS: usize = 100;
const MOST_ROWS: usize = 10_000;

/// The listing, the page's tables and the crawler's card.
#[component]
pub fn PageStory(AppProps { app }: &AppProps) -> Html {
    let limit = use_state(|| FIRST_ROWS);
    let rows = *limit;
    let show_more = Callback::from(move |_| limit.set(rows * 10));
    let show_more = (rows < MOST_ROWS).then(|| ui::button("Show more rows", "small", show_more));
    let draw = move |app: App| panels(&app, rows, show_more.as_ref());
    html! {
        <>
            <Unhurried {app} also={rows.to_string()} {draw} />
            <Card {app} />
        </>
    }
}

/// A few well-known crawlers' verdicts, each a way to see why.
pub fn other_crawlers(app: &App) -> Html {
    html! { <Unhurried {app} draw={|app| chips(&app)} /> }
}

fn chips(app: &App) -> Html {
    let Ok(target) = app.target() else { return Html::default() };
    let rows = overview::strip(&app.robots(), &target, &app.crawler());
    let chip = |CrawlerRow { token, tone, symbol, verdict, .. }: CrawlerRow| {
        let (name, label) = (token.clone(), format!("{token}: {verdict}"));
        let onclick = app.on(move |app, _| app.open_check(None, Some(&name)));
        html! {
            <button type="button" class={classes!("chip", ui::tone(tone))} aria-label={label}
                title={verdict} {onclick}>
                <span class="toned">{ symbol }{ if tone == Tone::Open { "?" } else { "" } }</span>
                { token }
            </button>
        }
    };
    html! { <div class="row">{ for rows.into_iter().map(chip) }</div> }
}

fn panels(app: &App, rows: usize, show_more: Option<&Html>) -> Html {
    let Ok(target) = app.target() else { return Html::default() };
    let story = Story::new(&app.checker(), &target, &app.page(), Some(browser::now()), rows);
    html! {
        <>
            { ui::sentences(app, "cautions", &story.notes) }
            { story.listing.as_ref().map(|it| listing(app, it)) }
            { for story.tables.iter().map(|it| table(app, it, show_more)) }
        </>
    }
}

fn listing(app: &App, Listing { caption, picture, text_caption, text }: &Listing) -> Html {
    let passage = |Passage { text, usage }: &Passage| match usage {
        TextUse::Indexed => text.into(),
        TextUse::NoSnippet => html! { <mark title="Never shown in a snippet">{ text }</mark> },
        TextUse::LeftOut => html! { <del title="Left out of the index">{ text }</del> },
    };
    let body = html! {
        <div class="panel-body stack">
            <p>{ ui::sentence(app, caption) }</p>
            { picture.as_ref().map_or_else(|| html! { <p class="listing absent">{ "Not listed" }</p> }, draw_picture) }
            if !text.is_empty() {
                <p class="muted">{ ui::sentence(app, text_caption) }</p>
                <blockquote class="page-text">{ for text.iter().map(passage) }</blockquote>
            }
        </div>
    };
    ui::panel("In search results", Html::default(), body)
}

fn draw_picture(Picture { url, title, snippet, has_cached_link }: &Picture) -> Html {
    html! {
        <div class="listing">
            if title.is_some() { <p class="listing-url">{ url }</p> }
            <p class="listing-title">{ title.as_ref().unwrap_or(url) }</p>
            if let Some(snippet) = snippet { <p>{ snippet }</p> }
            if *has_cached_link { <p class="listing-url">{ "Cached" }</p> }
        </div>
    }
}

fn table(
    app: &App,
    Table { title, summary, columns, rows, more }: &Table,
    show_more: Option<&Html>,
) -> Html {
    let row = |Row { tone, status, cells }: &Row| {
        // The first cell is the row's subject and the last is a sentence; the others need a label.
        let cells = cells.iter().enumerate().map(|(index, cell)| {
            let label = columns.get(index + 1).filter(|_| index > 0 && index + 1 < cells.len());
            html! { <td data-label={label.copied()}>{ ui::sentence(app, cell) }</td> }
        });
        html! { <tr><td>{ ui::toned(*tone, status) }</td>{ for cells }</tr> }
    };
    let body = html! {
        <>
            <p class="panel-body">{ ui::sentence(app, summary) }</p>
            <div class="story-rows" tabindex="0" role="group" aria-label={*title}>
                <table>
                    { ui::table_head(columns) }
                    <tbody>{ for rows.iter().map(row) }</tbody>
                </table>
            </div>
            if !more.is_empty() {
                <div class="panel-body row">
                    <p class="muted">{ ui::sentence(app, more) }</p>
                    { show_more.cloned() }
                </div>
            }
        </>
    };
    ui::panel(title, Html::default(), body)
}
