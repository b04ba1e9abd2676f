use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PopoverProps {
    /// Unique in the instance. A button with `popovertarget={id}` inside the panel closes it.
    pub id: &'static str,
    pub label: &'static str,
    /// For the button: `menu` adds an arrow, `primary` fills it.
    #[prop_or_default]
    pub class: &'static str,
    /// Whether a second press starts the panel afresh instead of closing it.
    #[prop_or_default]
    pub repeats: bool,
    /// Mounted only while the panel is open.
    pub children: Html,
}

/// A button in the site's header and the panel that it opens. It closes like a native menu.
#[component]
pub fn Popover(props: &PopoverProps) -> Html {
    // Counts the presses since it opened, so that each one remounts the content.
    let presses = use_state_eq(|| 0_u32);
    let (pressed, toggled) = (presses.clone(), presses.clone());
    let ontoggle = move |event: Event| {
        if event.target_unchecked_into::<Element>().matches("[popover]:not(:popover-open)")
            == Ok(true)
        {
            toggled.set(0);
        }
    };
    let panel = use_node_ref();
    let to_close = panel.clone();
    // Left open behind the focus, it would cover the page and show a link that is out of date.
    let onfocusout = move |event: FocusEvent| {
        let Some(panel) = to_close.cast::<HtmlElement>() else { return };
        let next = event.related_target().map(JsCast::unchecked_into::<Node>);
        if next.is_some() && panel.parent_node().is_some_and(|owner| !owner.contains(next.as_ref()))
        {
            let _ = panel.hide_popover();
        }
    };
    let content =
        (*presses > 0).then(|| html! { <div key={*presses}>{ props.children.clone() }</div> });
    html! {
        <div class="popover-owner" {onfocusout}>
            <button type="button" class={classes!("button", props.class)} popovertarget={props.id}
                popovertargetaction={if props.repeats { "show" } else { "toggle" }}
                onclick={move |_| pressed.set(*pressed + 1)}>
                { props.label }
            </button>
            <div ref={panel} id={props.id} class="popover" popover="auto" {ontoggle}>{ for content }</div>
        </div>
    }
}
