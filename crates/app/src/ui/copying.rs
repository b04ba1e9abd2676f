//! Copying a text, and remembering how that went for as long as the text stays the same.

use yew::prelude::*;

use crate::browser;

pub struct Copying {
    pub start: Callback<()>,
    /// Whether the browser allowed it; `None` until this very text has been tried.
    pub outcome: Option<bool>,
}

#[hook]
pub fn use_copying(text: Option<AttrValue>) -> Copying {
    let last = use_state(|| None::<(AttrValue, bool)>);
    let of_this_text = last.as_ref().filter(|(copied, _)| Some(copied) == text.as_ref());
    let (outcome, remember) = (of_this_text.map(|(_, is_done)| *is_done), last.setter());
    let start = Callback::from(move |()| {
        let Some(text) = &text else { return };
        let (copied, remember) = (text.clone(), remember.clone());
        browser::copy(text, Callback::from(move |it| remember.set(Some((copied.clone(), it)))));
    });
    Copying { start, outcome }
}

impl Copying {
    /// A few words to stand beside the button.
    pub fn report(&self) -> Option<&'static str> {
        let refused = "The browser refused the clipboard. Copy it by hand.";
        self.outcome.map(|is_done| if is_done { "Copied" } else { refused })
    }
}
