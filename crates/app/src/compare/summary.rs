//! Draws a comparison: its headline, then each section of changes.

use robots_audit::compare::{Row, Section, Summary};
use robots_report::{Sentence, Tone};
use yew::prelude::*;

use super::explain_button;
use crate::{App, ui};

/// Everything but the headline.
pub fn details(app: &App, summary: &Summary) -> Html {
    html! {
        <>
            { ui::sentences(app, "compare-warnings", &summary.warnings) }
            { for summary.sections.iter().map(|it| section(app, it)) }
            { ui::sentences(app, "compare-notes", &[&summary.notes[..], &summary.footnotes].concat()) }
        </>
    }
}

/// It is there even with no headline, so that the first one is announced.
pub fn banner(
    app: &App,
    name: &'static str,
    headline: Option<(Tone, &Sentence)>,
    is_stale: bool,
) -> Html {
    let class = classes!("compare-banner", headline.map(|(tone, _)| ui::tone(tone)));
    html! {
        <p {class} role="status" aria-label={name} aria-busy={is_stale.then_some("true")}>
            if let Some((tone, words)) = headline { { symbol(tone) }{ ui::sentence(app, words) } }
        </p>
    }
}

fn section(app: &App, section: &Section) -> Html {
    html! {
        <div class={classes!("compare-section", ui::tone(section.tone))}>
            <h3>{ symbol(section.tone) }{ ui::sentence(app, &section.title) }</h3>
            if !section.crawlers.is_empty() {
                <details>
                    <summary>{ "Which crawlers" }</summary>
                    <p>{ section.crawlers.join(", ") }</p>
                </details>
            }
            <ul>{ for section.rows.iter().map(|it| row(app, it, &section.spokesman)) }</ul>
            if !section.rest.is_empty() { <p class="muted">{ ui::sentence(app, &section.rest) }</p> }
        </div>
    }
}

fn row(app: &App, row: &Row, crawler: &str) -> Html {
    let subject = ui::sentence(app, &row.subject);
    let facts = [("Before", &row.before), ("Now", &row.after), ("Note", &row.remark)];
    let facts = facts.into_iter().filter(|(_, fact)| !fact.is_empty()).map(|(label, fact)| {
        html! { <><dt>{ label }</dt><dd>{ ui::sentence(app, fact) }</dd></> }
    });
    html! {
        <li>
            <p>{ if row.url.is_empty() { subject } else { explain_button(app, subject, &row.url, crawler) } }</p>
            <dl>{ for facts }</dl>
        </li>
    }
}

fn symbol(tone: Tone) -> Html {
    html! { <span class="compare-symbol" aria-hidden="true">{ tone.symbol() }{ "\u{A0}" }</span> }
}
