//! Shows what a link or a snippet holds, and what the user should look at before it leaves.

mod cautions;
mod contents;

use std::rc::Rc;

pub use cautions::cautions;
pub use contents::{contents, exact_contents};
use robots_workspace::{
    State,
    embed::embeddable,
    share::{Choices, Shared},
};
use yew::prelude::*;

use crate::browser;

/// `None` if it would be too long to work.
pub fn link(shared: &Shared) -> Option<AttrValue> {
    Some(format!("{}#{}", browser::page_address(), shared.state.to_link_fragment()?).into())
}

/// What a snippet of this state holds, and the controls with which the user reviews it.
#[hook]
pub fn use_embeddable(state: Rc<State>) -> (Rc<Shared>, Html) {
    let choices = use_state(Choices::default);
    let shared = use_memo((state, *choices), |(state, choices)| embeddable(state, *choices));
    let review = html! { <>{ cautions(&shared, &choices) }{ exact_contents(&shared.state) }</> };
    (shared, review)
}
