//! Cautions name a place and never quote it: the screen may be shared too.

use robots_report::sentence::count;
use robots_workspace::share::{Caution, Choices, Shared};
use yew::prelude::*;

use crate::ui;

type Choice = (&'static str, fn(&mut Choices) -> &mut bool);

/// Cautions of one kind stand together, above the choice that they offer.
pub fn cautions(shared: &Shared, choices: &UseStateHandle<Choices>) -> Html {
    let group = |is_of_kind: fn(&Caution) -> bool, choice: Option<Choice>| {
        let of_kind = Vec::from_iter(shared.cautions.iter().filter(|it| is_of_kind(it)));
        html! {
            if !of_kind.is_empty() {
                <div>
                    { for of_kind.iter().map(|it| html! { <p class="caution">{ words(it, **choices) }</p> }) }
                    { choice.map(|choice| checkbox(choice, choices)) }
                </div>
            }
        }
    };
    html! {
        <>
            { group(|it| matches!(it, Caution::Secret(_) | Caution::NotUnderstood(_) | Caution::MoreThanUrl), None) }
            { group(|it| matches!(it, Caution::Unread { .. }), Some(("Include it", |it| &mut it.unread_lines))) }
            { group(|it| matches!(it, Caution::Anchor(_)), Some(("Keep the part after #", |it| &mut it.anchors))) }
            { group(|it| matches!(it, Caution::Token(..)), Some(("Leave out the value", |it| &mut it.without_tokens))) }
        </>
    }
}

fn checkbox((label, field): Choice, choices: &UseStateHandle<Choices>) -> Html {
    let (mut toggled, choose) = (**choices, choices.setter());
    let is_on = *field(&mut toggled);
    *field(&mut toggled) = !is_on;
    ui::checkbox(label, is_on, Callback::from(move |_| choose.set(toggled)))
}

fn words(caution: &Caution, choices: Choices) -> String {
    match caution {
        Caution::Secret(omission) => format!("{omission} That is left out."),
        Caution::Unread { field, first, count: lines } => {
            let (label, lines) = (field.label(), count(*lines, "line"));
            let doubt = if field.is_robots_txt() {
                "crawlers cannot read"
            } else {
                "may be more than a URL"
            };
            let fate = if choices.unread_lines {
                "It is included."
            } else {
                "It is left out, in case it is private."
            };
            format!("“{label}” has text that {doubt}: {lines}, from line {first}. {fate}")
        }
        Caution::Anchor(field) => {
            format!(
                "“{}” has an address with a #, after which sign-in pages put secrets.",
                field.label()
            )
        }
        Caution::MoreThanUrl => {
            "“URL” may hold more than an address, and all of it goes.".to_owned()
        }
        Caution::Token(field, name) => {
            format!("“{}” has {name}=, which may be a secret.", field.label())
        }
        Caution::NotUnderstood(field) => {
            format!("What could not be read in “{}” is left out.", field.label())
        }
    }
}
