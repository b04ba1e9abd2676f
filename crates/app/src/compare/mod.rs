//! The Compare view, and the edits that allow or block one URL.

use yew::prelude::*;

use crate::AppProps;

#[component]
pub fn CompareView(_: &AppProps) -> Html {
    Html::default()
}

/// "Allow this URL" or "Block this URL", beside the verdict.
#[component]
pub fn ChangeVerdict(_: &AppProps) -> Html {
    Html::default()
}
