//! Downloads of the rows that the table has.

use robots_audit::{export::Format, list::session};
use yew::prelude::*;

use super::{FEATURE, progress};
use crate::{
    App, browser, ui,
    worker::{Outcome, Request},
};

const FORMATS: [(Format, &str, &str); 3] = [
    (Format::Csv, "CSV", "csv"),
    (Format::Json, "JSON", "json"),
    (Format::Markdown, "Markdown", "md"),
];

#[derive(PartialEq, Properties)]
pub struct ButtonsProps {
    pub app: App,
    pub is_log: bool,
}

#[component]
pub fn Buttons(ButtonsProps { app, is_log }: &ButtonsProps) -> Html {
    let running = use_state_eq(|| None);
    let button = |(format, label, extension): (Format, &str, &'static str)| {
        let name = format!("robots-{}.{extension}", if *is_log { "log" } else { "urls" });
        let running = running.setter();
        let listener = app.on(move |app, outcome| {
            running.set(None);
            match outcome {
                Outcome::Progress(done, total) => running.set(Some((done, total))),
                Outcome::Done(reply) => {
                    reply.buffers.iter().for_each(|file| browser::download_buffer(&name, file));
                }
                Outcome::Failed(error) => app.complain(error),
                Outcome::Cancelled => {}
            }
        });
        let onclick = app.on(move |app, _| {
            let request = session::Request::Export(format, app.attached().read().query.clone());
            app.send(extension, Request::new(FEATURE, &request), listener.clone());
        });
        ui::button(label, "small quiet", onclick)
    };
    html! {
        <div class="panel-tools" role="group" aria-label="Export">
            if running.is_some() {
                { progress(app, "Exporting", *running) }
            } else {
                <span class="muted list-export">{ "Export" }</span>
                { for FORMATS.map(button) }
            }
        </div>
    }
}
