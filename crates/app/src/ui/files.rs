//! Opening and dropping files.

use robots_state::{Bytes, State};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    App, Field, browser,
    session::{Action, MAX_FIELD_BYTES, Notice, Origin},
};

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

/// Puts a file into a field as one undo step: a robots.txt byte for byte, anything else decoded.
///
/// An access log must never be stored, so it goes to the URL list view instead, as does an archive.
pub fn open_into(app: &App, field: Field) -> Callback<File> {
    app.on(move |app, file: File| {
        let name = file.name();
        if name.ends_with(".log") || name.contains(".log.") || name.ends_with(".gz") {
            return open_as_list(app, file);
        }
        if file.size() > MAX_FIELD_BYTES as f64 {
            return app.dispatch(Action::Notify(Some(Notice::too_large(field))));
        }
        let opened = file.clone();
        let done = app.on(move |app, bytes: Option<Bytes>| match bytes {
            None => app.complain("That file could not be read. Your text is as it was.".to_owned()),
            Some(bytes) if app.extras().is_some_and(|extras| (extras.is_log)(&bytes)) => {
                open_as_list(app, opened.clone());
            }
            Some(bytes) => match State::from_saved(&bytes) {
                Ok(state) => app.open(state, Origin::Link),
                Err(_) => app.replace(field, bytes),
            },
        });
        if field.is_robots_txt() {
            let to_bytes = |read: Option<js_sys::Uint8Array>| Some(read?.to_vec().into());
            browser::read_bytes(&file, done.reform(to_bytes));
        } else {
            let to_bytes = |read: Option<String>| Some(read?.into_bytes().into());
            browser::read_text(&file, done.reform(to_bytes));
        }
    })
}

/// Hands a file to the URL list view.
pub fn open_as_list(app: &App, file: File) {
    match app.extras() {
        Some(extras) => (extras.open_list)(app).emit(file),
        None => app.complain("The page is still loading. Try that file again.".to_owned()),
    }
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
