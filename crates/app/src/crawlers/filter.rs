//! The table's search field, with the usual searches one press away.

use yew::prelude::*;

use crate::ui;

/// Each with what it searches for.
const SHORTCUTS: [(&str, &str); 4] = [
    ("Blocked", "blocked"),
    ("Search", "search engines"),
    ("AI training", "training"),
    ("Previews", "link previews"),
];

#[derive(PartialEq, Properties)]
pub struct FilterProps {
    /// The field keeps its own text from then on, as the table around it may be drawn later.
    pub initial: String,
    pub on_filter: Callback<String>,
}

#[component]
pub fn Filter(FilterProps { initial, on_filter }: &FilterProps) -> Html {
    let text = use_state(|| initial.clone());
    let shown = text.clone();
    let set = on_filter.reform(move |new: String| {
        shown.set(new.clone());
        new
    });
    let shortcuts = SHORTCUTS.map(|(label, search)| {
        let is_on = *text == search;
        let onclick = set.reform(move |_| if is_on { String::new() } else { search.to_owned() });
        let pressed = if is_on { "true" } else { "false" };
        html! { <button type="button" class="chip" aria-pressed={pressed} {onclick}>{ label }</button> }
    });
    html! {
        <div class="row filter">
            { for shortcuts }
            <input type="search" aria-label="Filter" placeholder="Name or operator"
                value={String::clone(&text)}
                oninput={set.reform(|event: InputEvent| ui::value_of(&event))} />
        </div>
    }
}
