use robots_report::{Part, Sentence};
use yew::prelude::*;

use super::{link, outside_link};
use crate::{App, Field};

/// A sentence's parts, inline. Each line reference is a link into its editor.
pub fn sentence(app: &App, sentence: &Sentence) -> Html {
    let part = |(index, part): (usize, &Part)| {
        let label = sentence.label(index);
        match part {
            Part::Text(_) => label.into(),
            Part::Strong(_) => html! { <strong>{ label }</strong> },
            Part::Code(_) => html! { <code>{ label }</code> },
            Part::Line(line) => line_link(app, Field::Robots, *line, &label),
            Part::PageLine(line) => line_link(app, Field::Html, *line, &label),
            Part::HeaderLine(line) => line_link(app, Field::Headers, *line, &label),
            Part::Source(title, address) => outside_link(address, title),
        }
    };
    sentence.0.iter().enumerate().map(part).collect()
}

/// A list of sentences, or nothing if there are none.
pub fn sentences(app: &App, class: &'static str, items: &[Sentence]) -> Html {
    if items.is_empty() {
        return Html::default();
    }
    html! { <ul {class}>{ for items.iter().map(|it| html! { <li>{ sentence(app, it) }</li> }) }</ul> }
}

pub fn line_link(app: &App, field: Field, line: u32, label: &str) -> Html {
    let go = app.on(move |app, ()| app.go_to_line(field, line));
    link("view=check", "line-link", label.into(), go)
}
