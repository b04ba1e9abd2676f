//! Cautions name a place and never quote it: the screen may be shared too.

use robots_report::sentence::count;
use robots_workspace::share::{Caution, Choices, Shared};
use yew::prelude::*;

use crate::ui;

pub fn cautions(shared: &Shared, choices: &UseStateHandle<Choices>) -> Html {
    let has = |is_it: fn(&Caution) -> bool| shared.cautions.iter().any(is_it);
    let choice = |label, field: fn(&mut Choices) -> &mut bool| {
        let (mut chosen, choices) = (**choices, choices.clone());
        let is_on = *field(&mut chosen);
        *field(&mut chosen) = !is_on;
        ui::checkbox(label, is_on, Callback::from(move |_| choices.set(chosen)))
    };
    html! {
        <>
            { for shared.cautions.iter().map(|it| html! { <p class="caution">{ words(it, **choices) }</p> }) }
            if has(|it| matches!(it, Caution::Unread { .. })) {
                { choice("Include those lines as they are", |it| &mut it.unread_lines) }
            }
            if has(|it| matches!(it, Caution::Token(..))) {
                { choice("Leave out the values of such parameters", |it| &mut it.without_tokens) }
            }
        </>
    }
}

fn words(caution: &Caution, choices: Choices) -> String {
    match caution {
        Caution::Secret(omission) => format!("{omission} That is left out."),
        Caution::Unread { field, first, count: lines } => {
            let (label, lines) = (field.label(), count(*lines, "line"));
            let expected = if field.is_robots_txt() { "robots.txt" } else { "a plain URL" };
            let fate = if choices.unread_lines { "Included" } else { "Left out" };
            format!(
                "{fate}: {lines} of “{label}” that cannot be read as {expected}, starting at line {first}."
            )
        }
        Caution::Token(field, name) => {
            let fate = if choices.without_tokens { "left out" } else { "included" };
            format!("“{}” has {name}=, which may be a secret. Its value is {fate}.", field.label())
        }
        Caution::NotUnderstood(field) => {
            format!("What could not be read in “{}” is left out.", field.label())
        }
    }
}
