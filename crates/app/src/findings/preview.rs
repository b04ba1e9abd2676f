//! A fix on its way: asked for, then applied at once if it is safe, or else shown for consent.

use std::rc::Rc;

use js_sys::Uint8Array;
use robots_audit::lint::{
    Document,
    protocol::{self, Proposal},
};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{document, findings_request, with_texts};
use crate::{
    App, Field, ui,
    worker::{Outcome, Request},
};

pub type SetPending = UseStateSetter<Option<Rc<Pending>>>;

/// A fix that waits for consent.
pub struct Pending {
    pub row: String,
    /// What it was worked out from. Once the inputs differ, it is neither shown nor applied.
    pub inputs: Request,
    asked: App,
    proposal: Proposal,
    replacement: Vec<u8>,
    /// Gets the focus back if the fix is declined.
    button: Option<HtmlElement>,
}

pub fn ask(app: &App, field: Field, row: &str, click: &MouseEvent, set_pending: &SetPending) {
    let (Some(document), Some(inputs)) = (document(field), findings_request(app, field)) else {
        return;
    };
    let message =
        protocol::Request::Fix { url: app.state.url.to_string(), document, row: row.into() };
    let (asked, row, set_pending) = (app.clone(), row.to_owned(), set_pending.clone());
    let button = click.target_dyn_into::<HtmlElement>();
    let on_outcome = app.on(move |app, outcome| match outcome {
        Outcome::Done(reply) => {
            let Some(proposal) = reply.parse::<Proposal>() else { return };
            let replacement = reply.buffers.first().map(Uint8Array::to_vec).unwrap_or_default();
            let (row, inputs, asked, button) =
                (row.clone(), inputs.clone(), asked.clone(), button.clone());
            let pending = Pending { row, inputs, asked, proposal, replacement, button };
            match pending.proposal.is_safe {
                true => pending.apply(app),
                false => set_pending.set(Some(Rc::new(pending))),
            }
        }
        Outcome::Failed(error) => app.complain(error),
        Outcome::Progress(..) | Outcome::Cancelled => {}
    });
    app.send("fix", with_texts(app, field, &message), on_outcome);
}

pub fn view(app: &App, pending: &Rc<Pending>, set_pending: &SetPending, node: &NodeRef) -> Html {
    let (kept, set) = (pending.clone(), set_pending.clone());
    let close = app.on(move |app, is_accepted| {
        set.set(None);
        if is_accepted {
            kept.apply(app);
        } else if let Some(button) = &kept.button {
            let _ = button.focus();
        }
    });
    let escape = close.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escape.emit(false);
        }
    };
    let line = |(is_new, text): &(bool, String)| match is_new {
        true => html! { <ins>{ "+ " }{ text }</ins> },
        false => html! { <del>{ "− " }{ text }</del> },
    };
    html! {
        <div class="fix-preview" role="group" aria-label="Preview of the fix" tabindex="-1" ref={node} {onkeydown}>
            <div class="fix-lines">{ for pending.proposal.lines.iter().map(line) }</div>
            { ui::sentences(app, "fix-effects", &pending.proposal.effects) }
            <div class="row">
                { ui::button("Apply", "small primary", close.reform(|_| true)) }
                { ui::button("Cancel", "small", close.reform(|_| false)) }
            </div>
        </div>
    }
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

impl Pending {
    fn apply(&self, app: &App) {
        let Proposal { document, start, end, .. } = self.proposal;
        let field = match document {
            Document::Robots => Field::Robots,
            Document::Html => Field::Html,
            Document::Headers => Field::Headers,
        };
        if !app.edit(field, &field.get(&self.asked.state), &[(start..end, &self.replacement)]) {
            app.complain(
                "The text changed while the fix was worked out, so it was not applied.".into(),
            );
        }
    }
}
