//! The URL list view.

use yew::prelude::*;

use crate::AppProps;

#[component]
pub fn ListView(_: &AppProps) -> Html {
    Html::default()
}

/// The way to the typed URL's live robots.txt, under the editors.
#[component]
pub fn LiveFile(_: &AppProps) -> Html {
    Html::default()
}

/// What the view keeps while another is shown. It is never saved.
#[derive(Default)]
pub struct Attached {}
