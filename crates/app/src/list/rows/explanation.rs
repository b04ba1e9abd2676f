//! Why the chosen row has its verdicts.

use robots_audit::{export::GridRow, list::session::Panel};
use robots_report::sentence::quote;
use yew::prelude::*;

use crate::{App, ui};

pub fn view(app: &App, explanation: &Panel) -> Html {
    let url = &explanation.text;
    html! {
        <section class="panel-body stack list-why" aria-label="Explanation">
            if !url.is_empty() { <h3 class="mono">{ quote(url.as_bytes()) }</h3> }
            { for explanation.grid.rows.iter().map(|row| reasons(app, url, row)) }
            { ui::sentences(app, "stack", &explanation.notes) }
        </section>
    }
}

fn reasons(app: &App, url: &str, row: &GridRow) -> Html {
    let Some((verdict, steps)) = row.cells.split_first() else { return Html::default() };
    let (url, crawler) = (url.to_owned(), row.key.clone());
    let open = app.on(move |app, _| app.open_check(Some(&url), Some(&crawler)));
    html! {
        <div class={ui::tone(verdict.tone)}>
            <div class="row">
                <p>{ ui::sentence(app, &verdict.words) }</p>
                { ui::button("Open in Check", "small", open) }
            </div>
            <ol>{ for steps.iter().map(|it| html! { <li>{ ui::sentence(app, &it.words) }</li> }) }</ol>
        </div>
    }
}
