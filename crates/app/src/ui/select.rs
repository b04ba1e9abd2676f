use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::value_of;

/// A labelled menu of `(value, text)`.
pub fn select(
    label: &'static str,
    options: &[(&str, &str)],
    chosen: &str,
    on_choose: Callback<String>,
) -> Html {
    // A link may hold a value that the menu does not offer.
    let other = options.iter().all(|(value, _)| *value != chosen).then_some((chosen, chosen));
    let options = options.iter().chain(&other).map(|(value, text)| {
        html! { <option value={value.to_string()}>{ *text }</option> }
    });
    html! {
        <label class="field menu">
            <span>{ label }</span>
            <Select chosen={chosen.to_owned()} {on_choose}>{ for options }</Select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    chosen: String,
    on_choose: Callback<String>,
    children: Html,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (element, chosen) = (node.clone(), props.chosen.clone());
    // Once a user has chosen, the `selected` attribute no longer moves the choice.
    use_effect(move || {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_value(&chosen);
        }
    });
    let onchange = props.on_choose.reform(|event| value_of(&event));
    html! { <select ref={node} {onchange}>{ props.children.clone() }</select> }
}
