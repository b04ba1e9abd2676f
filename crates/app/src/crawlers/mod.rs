//! The All crawlers view.

use yew::prelude::*;

use crate::AppProps;

#[component]
pub fn CrawlersView(_: &AppProps) -> Html {
    Html::default()
}
