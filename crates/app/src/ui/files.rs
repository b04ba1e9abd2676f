//! Opening and dropping files.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{App, Field};

/// A button that asks for a file. `name` is its accessible name, and starts with `label`.
pub fn file_button(label: &'static str, name: &'static str, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // Choosing the same file again must open it again.
        input.set_value("");
        if let Some(file) = file {
            on_file.emit(file);
        }
    };
    html! {
        <label class="button small quiet">
            { label }
            <input type="file" class="visually-hidden" aria-label={name} {onchange} />
        </label>
    }
}

/// Opens a file where it belongs, which need not be the editor that it was `aimed_at`.
pub fn open_file(app: &App, aimed_at: Option<Field>) -> Callback<File> {
    app.on(move |app, file: File| {
        app.with_extras(move |app, extras| (extras.open_file)(app, file.clone(), aimed_at));
    })
}

#[derive(PartialEq, Properties)]
pub struct DropZoneProps {
    pub on_file: Callback<File>,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// An area that takes a dropped file. Where they nest, the innermost takes it.
#[component]
pub fn DropZone(props: &DropZoneProps) -> Html {
    let hovering = use_state_eq(|| false);
    let (entered, left, dropped) = (hovering.clone(), hovering.clone(), hovering.clone());
    let on_file = props.on_file.clone();
    let ondragover = move |event: DragEvent| entered.set(claim(&event));
    let ondrop = move |event: DragEvent| {
        dropped.set(false);
        let file = event.data_transfer().and_then(|data| data.files()?.get(0));
        if let Some(file) = file.filter(|_| claim(&event)) {
            on_file.emit(file);
        }
    };
    html! {
        <div class={classes!("drop-zone", props.class, hovering.then_some("hovering"))}
            {ondragover} {ondrop} ondragleave={move |_| left.set(false)}>
            { props.children.clone() }
        </div>
    }
}

/// Takes a drag of files for this zone, and leaves a drag of text to the editors.
fn claim(event: &DragEvent) -> bool {
    let has_files = event.data_transfer().is_some_and(|it| it.types().includes(&"Files".into(), 0));
    if has_files {
        event.prevent_default();
        event.stop_propagation();
    }
    has_files
}
