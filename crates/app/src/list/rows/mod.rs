//! The table of URLs, of which only the rows near the screen exist.

mod explanation;
mod scroll;

use robots_audit::{
    export::{GridCell, GridRow},
    list::{
        Query,
        session::{Panel, Part},
    },
};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    attached,
    panel::{RunProps, tone, use_panel},
};
use crate::{App, ui};
use explanation::Explanation;
use scroll::{Scale, WINDOW_ROWS};

#[component]
pub fn Rows(props: &RunProps) -> Html {
    let app = &props.app;
    let query = app.attached().read().query.clone();
    let (first, chosen) = (use_state_eq(|| 0), use_state_eq(|| None));
    let nodes = Nodes { scroller: use_node_ref(), spacer: use_node_ref(), table: use_node_ref() };
    let rows = Part::Rows { query: query.clone(), first: *first, count: WINDOW_ROWS };
    let window = use_panel(props, "rows", Some(rows)).unwrap_or_default();
    let asked = chosen.map(|position| Part::Explanation { query: query.clone(), position });
    let explanation = use_panel(props, "explanation", asked);

    let (restarted, choose) = (nodes.clone(), chosen.setter().to_callback());
    let forget = choose.clone();
    use_effect_with(query.clone(), move |_| {
        restarted.scroll_to(0.0);
        forget.emit(None);
    });
    let scale = Scale { total: window.total };
    let place = {
        let (nodes, window) = (nodes.clone(), window.clone());
        Callback::from(move |()| {
            nodes.place(&window);
            first.set(scale.window_at(nodes.scroll_top()));
        })
    };
    let onscroll = place.reform(|_| ());
    use_effect(move || place.emit(()));
    let onkeydown = {
        let (nodes, choose, chosen) = (nodes.clone(), choose.clone(), *chosen);
        move |event: KeyboardEvent| {
            let is_own = event.target_dyn_into::<HtmlElement>() == nodes.scroller.cast();
            let next = scale.after_key(&event.key(), chosen, nodes.scroll_top());
            if let Some(row) = next.filter(|_| is_own) {
                event.prevent_default();
                nodes.scroll_to(scale.reveal(row, nodes.scroll_top()));
                choose.emit(Some(row));
            }
        }
    };
    let columns = window.grid.headings.len();
    let rows = (window.first..).zip(&window.grid.rows).map(|(position, it)| {
        let (is_chosen, scroller) = (*chosen == Some(position), nodes.scroller.clone());
        let onclick = choose.reform(move |_| {
            // The row may soon be scrolled away, and the arrow keys should go on from it.
            let _ = scroller.cast::<HtmlElement>().map(|it| it.focus());
            (!is_chosen).then_some(position)
        });
        row(it, position, columns, is_chosen, onclick)
    });
    html! {
        <>
            { tools(props, &query) }
            <div ref={&nodes.scroller} class="list-scroller" tabindex="0" role="group" {onscroll} {onkeydown}
                aria-label="Rows. The arrow keys choose one to explain.">
                <div ref={&nodes.spacer} class="list-spacer">
                    <table ref={&nodes.table} aria-rowcount={(window.total + 1).to_string()}>
                        <thead><tr aria-rowindex="1">
                            { for window.grid.headings.iter().enumerate().map(|it| heading(app, &query, it)) }
                        </tr></thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </div>
            </div>
            { ui::sentences(app, "list-notes panel-body", &window.notes) }
            <div aria-live="polite">{ for explanation.map(|it| html! { <Explanation {app} panel={it} /> }) }</div>
        </>
    }
}

#[derive(Clone)]
struct Nodes {
    scroller: NodeRef,
    spacer: NodeRef,
    table: NodeRef,
}

impl Nodes {
    fn scroll_top(&self) -> f64 {
        self.scroller.cast::<HtmlElement>().map_or(0, |it| it.scroll_top()).into()
    }

    fn scroll_to(&self, top: f64) {
        self.scroller.cast::<HtmlElement>().inspect(|it| it.set_scroll_top(top.round() as i32));
    }

    /// Through the style object, as the content security policy forbids `style` attributes.
    fn place(&self, window: &Panel) {
        let set = |node: &NodeRef, property, pixels: f64| {
            let value = format!("{}px", pixels.round() as i32);
            let _ = node.cast::<HtmlElement>().map(|it| it.style().set_property(property, &value));
        };
        let scale = Scale { total: window.total };
        set(&self.spacer, "height", scale.height());
        let top = scale.top_of(window.first, window.grid.rows.len(), self.scroll_top());
        set(&self.table, "top", top);
    }
}

fn tools(RunProps { app, run }: &RunProps, query: &Query) -> Html {
    let filters = run.0.filters.iter().filter(|it| it.rows > 0 || it.filter == query.filter);
    let filters = filters.map(|choice| {
        let filter = choice.filter;
        let onclick = app.on(move |app, _| attached::change(app, |it| it.query.filter = filter));
        let pressed = if filter == query.filter { "true" } else { "false" };
        html! { <button type="button" class="chip" aria-pressed={pressed} {onclick}>{ &choice.label }</button> }
    });
    let oninput = app.on(|app, event: InputEvent| {
        attached::change(app, |view| view.query.search = ui::value_of(&event));
    });
    html! {
        <div class="row list-tools">
            <div class="row" role="group" aria-label="Show">{ for filters }</div>
            <input type="search" aria-label="Search the rows" placeholder="Search" spellcheck="false"
                autocapitalize="off" value={query.search.clone()} {oninput} />
        </div>
    }
}

fn heading(app: &App, query: &Query, (column, title): (usize, &String)) -> Html {
    let is_sorted = query.sort == column;
    let descending = is_sorted && !query.descending;
    let onclick = app.on(move |app, _| {
        attached::change(app, |it| (it.query.sort, it.query.descending) = (column, descending));
    });
    let order = is_sorted.then_some(if query.descending { "descending" } else { "ascending" });
    html! { <th scope="col" aria-sort={order}><button type="button" {onclick}>{ title }</button></th> }
}

/// Nothing in a row is a tab stop, or Tab would have a million rows to go through.
fn row(
    row: &GridRow,
    position: usize,
    columns: usize,
    is_chosen: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let parts = |cell: &GridCell| -> Html {
        let parts = (0..cell.words.0.len()).map(|index| cell.words.label(index));
        parts.map(|words| html! { <span>{ words }</span> }).collect()
    };
    let [number, url, verdicts @ ..] = &row.cells[..] else { return Html::default() };
    let span = (row.cells.len() < columns).then(|| (columns - 2).to_string());
    html! {
        <tr key={position} aria-rowindex={(position + 2).to_string()}
            aria-current={is_chosen.then_some("true")} {onclick}>
            <td>{ parts(number) }</td>
            <td><button type="button" class="mono" tabindex="-1">{ parts(url) }</button></td>
            { for verdicts.iter().map(|it| html! { <td class={tone(it)} colspan={span.clone()}>{ parts(it) }</td> }) }
        </tr>
    }
}
