use web_sys::Element;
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

/// A button in the site's header and the panel that it opens. Escape or a click outside closes it.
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
    let content =
        (*presses > 0).then(|| html! { <div key={*presses}>{ props.children.clone() }</div> });
    html! {
        <>
            <button type="button" class={classes!("button", props.class)} popovertarget={props.id}
                popovertargetaction={if props.repeats { "show" } else { "toggle" }}
                onclick={move |_| pressed.set(*pressed + 1)}>
                { props.label }
            </button>
            <div id={props.id} class="popover" popover="auto" {ontoggle}>{ for content }</div>
        </>
    }
}
