//! Findings under the editors, their fixes, and the editor's completion and hover help.

mod help;
mod preview;
mod rows;

use std::rc::Rc;

pub use help::editor_help;
use preview::Pending;
use robots_audit::lint::{
    Document, Severity,
    protocol::{self, Panel},
};
use robots_report::Tone;
use robots_workspace::{Bytes, editing::Underline};
use rows::Rows;
use yew::prelude::*;

use crate::{
    App, Field, ui,
    worker::{Request, use_job},
};

const FEATURE: &str = "lint";

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub app: App,
    /// The editor that it stands under: `Robots`, `Html` or `Headers`.
    pub field: Field,
}

#[component]
pub fn Findings(FindingsProps { app, field }: &FindingsProps) -> Html {
    let field = *field;
    let request = findings_request(app, field);
    let job = use_job::<Panel>(app, field.label(), request.clone());
    let pending = use_state(|| None::<Rc<Pending>>);
    // While the worker is busy its last answer is of an older text, whose underlines move by themselves.
    let fresh = (!job.busy).then(|| job.reply.clone());
    let shown = (*pending).clone().filter(|pending| Some(&pending.inputs) == request.as_ref());
    let outdated = (pending.is_some() && shown.is_none()).then(|| pending.setter());
    let underlined = app.clone();
    use_effect(move || {
        // Kept, it would come back and take the focus when a typed key is deleted again.
        if let Some(pending) = outdated {
            pending.set(None);
        }
        if let Some(panel) = fresh {
            underline(&underlined, field, panel.as_deref());
        }
    });
    if let Some(error) = job.error {
        return html! { <p class="findings-summary">{ "No findings could be worked out. " }{ error }</p> };
    }
    let Some(panel) = job.reply else { return Html::default() };
    let label = if field == Field::Robots { "Findings" } else { "Findings in the page" };
    html! {
        <section class="findings" aria-label={label} aria-busy={if job.busy { "true" } else { "false" }}>
            <p class="findings-summary" aria-live="polite">
                if panel.rows.is_empty() {
                    { ui::toned(Tone::Yes, &panel.summary.label(0)) }
                } else {
                    { ui::sentence(app, &panel.summary) }
                }
            </p>
            <Rows {app} {field} {panel} pending={shown} set_pending={pending.setter()} />
        </section>
    }
}

fn document(field: Field) -> Option<Document> {
    match field {
        Field::Robots => Some(Document::Robots),
        Field::Html => Some(Document::Html),
        Field::Headers => Some(Document::Headers),
        _ => None,
    }
}

fn findings_request(app: &App, field: Field) -> Option<Request> {
    let document = document(field).filter(|_| !field.get(&app.state).is_empty())?;
    let url = app.state.url.to_string();
    Some(with_texts(app, field, &protocol::Request::Findings { url, document }))
}

/// The findings in robots.txt do not depend on the page, which can be large.
fn with_texts(app: &App, field: Field, message: &protocol::Request) -> Request {
    let text = |it: Field| match field == Field::Robots && it != field {
        true => Bytes::default(),
        false => it.get(&app.state),
    };
    let texts = [Field::Robots, Field::Html, Field::Headers].map(text);
    texts.into_iter().fold(Request::new(FEATURE, message), Request::with)
}

fn underline(app: &App, field: Field, panel: Option<&Panel>) {
    // A key may have come between the render and this effect.
    if field.get(&app.state) != field.get(&app.latest().state) {
        return;
    }
    let spans = panel.iter().flat_map(|panel| &panel.underlines);
    let underlines = spans.map(|&(start, end, severity)| {
        let class = match severity {
            Severity::Error => "underline-error",
            Severity::Warning => "underline-warning",
            Severity::Note => "underline-note",
        };
        Underline { range: start..end, class }
    });
    app.underline(field, underlines.collect());
}
