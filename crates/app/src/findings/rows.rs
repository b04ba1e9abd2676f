//! The list of findings.

use std::rc::Rc;

use robots_audit::lint::{
    Severity,
    protocol::{Panel, Row},
};
use yew::prelude::*;

use super::preview::{self, Pending, SetPending};
use crate::{App, Field, ui};

#[derive(Properties)]
pub struct RowsProps {
    pub app: App,
    pub field: Field,
    pub panel: Rc<Panel>,
    pub pending: Option<Rc<Pending>>,
    pub set_pending: SetPending,
}

/// A key press changes `app`, and must not redraw the rows: their handlers get the latest anyway.
impl PartialEq for RowsProps {
    fn eq(&self, other: &Self) -> bool {
        let pending = |props: &Self| props.pending.as_ref().map(Rc::as_ptr);
        (Rc::ptr_eq(&self.panel, &other.panel) || self.panel.rows == other.panel.rows)
            && pending(self) == pending(other)
    }
}

#[component]
pub fn Rows(props: &RowsProps) -> Html {
    let focus = use_node_ref();
    let target = focus.clone();
    use_effect_with(props.pending.as_ref().map(Rc::as_ptr), move |_| preview::focus(&target));
    list(props, &props.panel.rows, &focus)
}

fn list(props: &RowsProps, rows: &[Row], focus: &NodeRef) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    html! { <ul class="finding-list">{ for rows.iter().map(|it| row(props, it, focus)) }</ul> }
}

fn row(props: &RowsProps, row: &Row, focus: &NodeRef) -> Html {
    let RowsProps { app, field, set_pending, .. } = props;
    let (class, symbol) = match row.severity {
        Severity::Error => ("finding tone-no", "✕"),
        Severity::Warning => ("finding tone-open", "!"),
        Severity::Note => ("finding tone-neutral", "i"),
    };
    let (field, key, set) = (*field, row.key.clone(), set_pending.clone());
    let ask = app.on(move |app, event| preview::ask(app, field, &key, &event, &set));
    let pending = props.pending.as_ref().filter(|pending| pending.row == row.key);
    let headline = ui::sentence(app, &row.headline);
    let detail = html! {
        <p class="finding-detail">
            { ui::sentence(app, &row.detail) }{ " " }<span class="finding-id">{ &row.id }</span>
        </p>
    };
    html! {
        <li {class}>
            <span class="finding-level" role="img" aria-label={row.severity.name()}>{ symbol }</span>
            if row.folded.is_empty() {
                <div class="finding-text"><p>{ headline }</p>{ detail }</div>
            } else {
                <details class="finding-text">
                    <summary>{ headline }</summary>
                    { detail }
                    { list(props, &row.folded, focus) }
                    <p class="finding-detail">{ ui::sentence(app, &row.rest) }</p>
                </details>
            }
            if !row.fix.is_empty() { { ui::button(&row.fix, "small", ask) } }
            { pending.map(|it| preview::view(app, it, set_pending, focus)).unwrap_or_default() }
        </li>
    }
}
