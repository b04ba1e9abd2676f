//! A crawler's card: what it is for, how it behaves and who says so.

use robots_report::card::{self, CardFact};
use yew::prelude::*;

use crate::{App, AppProps, ui};

#[component]
pub fn Card(AppProps { app }: &AppProps) -> Html {
    let drawn = use_memo(app.state.crawler.clone(), |_| draw(app));
    Html::clone(&drawn)
}

fn draw(app: &App) -> Html {
    let card = card::Card::new(&app.crawler());
    let fact = |CardFact { topic, text, grade, tone }: &CardFact| {
        html! {
            <div>
                <dt>{ *topic }</dt>
                <dd>{ ui::sentence(app, text) }</dd>
                <dd><span class={classes!("badge", ui::tone(*tone))}>{ *grade }</span></dd>
            </div>
        }
    };
    let body = html! {
        <>
            <p class="panel-body">{ ui::sentence(app, &card.about) }</p>
            <details class="card">
                <summary>{ "How it behaves, and who says so" }</summary>
                <dl>{ for card.facts.iter().map(fact) }</dl>
                { ui::sentences(app, "details", &card.notes) }
                if !card.sources.is_empty() { <h3>{ "Sources" }</h3> }
                { ui::sentences(app, "details", &card.sources) }
            </details>
        </>
    };
    let subtitle = html! { <span class="muted">{ &card.subtitle }</span> };
    ui::panel(&format!("About {}", card.name), subtitle, body)
}
