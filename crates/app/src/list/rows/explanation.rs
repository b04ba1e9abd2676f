//! Why the chosen row has its verdicts.

use std::rc::Rc;

use robots_audit::{export::GridRow, list::session::Panel};
use robots_report::sentence::quote;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::{App, ui};

#[derive(PartialEq, Properties)]
pub struct ExplanationProps {
    pub app: App,
    pub panel: Rc<Panel>,
}

#[component]
pub fn Explanation(ExplanationProps { app, panel: explanation }: &ExplanationProps) -> Html {
    let start = use_node_ref();
    let revealed = start.clone();
    // On a small screen it opens below the edge, and the click would seem to do nothing.
    use_effect_with((), move |()| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        revealed
            .cast::<Element>()
            .inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
    let url = &explanation.text;
    html! {
        <section class="panel-body stack list-why" aria-label="Explanation">
            <div ref={start} class="list-why-start" />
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
