//! The widget, and the button that makes its snippets.

use yew::prelude::*;

use crate::AppProps;

#[component]
pub fn EmbedButton(_: &AppProps) -> Html {
    Html::default()
}

#[component]
pub fn Widget(_: &AppProps) -> Html {
    Html::default()
}
