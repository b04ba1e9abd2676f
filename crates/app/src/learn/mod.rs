//! The Learn view.

use yew::prelude::*;

use crate::AppProps;

#[component]
pub fn LearnView(_: &AppProps) -> Html {
    Html::default()
}
