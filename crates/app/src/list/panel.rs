//! Asks the worker for one part of the last check, and draws a small table.

use std::rc::Rc;

use robots_audit::{
    export::{GridCell, GridRow},
    list::session::{self, Panel, Part, Summary},
};
use robots_report::Tone;
use yew::prelude::*;

use super::FEATURE;
use crate::{
    App, ui,
    worker::{Outcome, Request},
};

/// One finished check. Each differs from the last, even if its counts are the same.
#[derive(Clone)]
pub struct Run(pub Rc<Summary>);

#[derive(PartialEq, Properties)]
pub struct RunProps {
    pub app: App,
    pub run: Run,
}

/// The latest reply, which lags the request for as long as the worker takes. Unlike a check, a part
/// is asked for without a pause, so that scrolling keeps up.
#[hook]
pub fn use_panel(props: &RunProps, topic: &'static str, part: Option<Part>) -> Option<Rc<Panel>> {
    let panel = use_state(|| None);
    let (app, setter, is_wanted) = (props.app.clone(), panel.setter(), part.is_some());
    use_effect_with((props.run.clone(), part), move |(_, part)| {
        let Some(part) = part.clone() else { return setter.set(None) };
        let listener = Callback::from(move |outcome| {
            if let Outcome::Done(reply) = outcome {
                setter.set(reply.parse().map(Rc::new));
            }
        });
        app.send(topic, Request::new(FEATURE, &session::Request::Show(part)), listener);
    });
    (*panel).clone().filter(|_| is_wanted)
}

/// `name` draws a row's first cell, given its words.
pub fn table(
    app: &App,
    label: &'static str,
    panel: Option<&Panel>,
    name: &dyn Fn(&GridRow, Html) -> Html,
) -> Html {
    let Some(panel) = panel else {
        return html! { <p class="panel-body muted">{ "Counting…" }</p> };
    };
    let row = |row: &GridRow| {
        let Some((first, rest)) = row.cells.split_first() else { return Html::default() };
        let cell = |(position, cell): (usize, &GridCell)| {
            let words = ui::sentence(app, &cell.words);
            match row.share.filter(|_| position + 1 == rest.len()) {
                None => html! { <td class={tone(cell)}>{ words }</td> },
                Some(share) => html! {
                    <td class={classes!("list-share", tone(cell))}>
                        <div><span>{ words }</span><progress max="100" value={share.to_string()} aria-hidden="true" /></div>
                    </td>
                },
            }
        };
        html! {
            <tr>
                <th scope="row">{ name(row, ui::sentence(app, &first.words)) }</th>
                { for rest.iter().enumerate().map(cell) }
            </tr>
        }
    };
    html! {
        <>
            { ui::sentences(app, "list-notes panel-body", &panel.notes) }
            if !panel.grid.rows.is_empty() {
                <div class="table-scroll list-grid" tabindex="0" role="group" aria-label={label}>
                    <table>
                        <thead><tr>
                            { for panel.grid.headings.iter().map(|it| html! { <th scope="col">{ it }</th> }) }
                        </tr></thead>
                        <tbody>{ for panel.grid.rows.iter().map(row) }</tbody>
                    </table>
                </div>
            }
        </>
    }
}

pub fn tone(cell: &GridCell) -> Classes {
    if cell.tone == Tone::Neutral { Classes::new() } else { classes!("toned", ui::tone(cell.tone)) }
}

impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
