//! Takes a file that was opened or dropped to where it belongs.

use js_sys::Uint8Array;
use robots_workspace::{
    Action, Bytes, LinkError, MAX_LINK_BYTES, Notice, Origin, State, View,
    editing::MAX_FIELD_BYTES,
    incoming::{HEAD_BYTES, Place, place_for},
};
use web_sys::File;

use crate::{App, Field, browser, list, mount::Layout};

const UNREADABLE: &str = "That file could not be read. Your text is as it was.";

/// `aimed_at` is the editor that it was given to, if any.
pub fn open(app: &App, file: File, aimed_at: Option<Field>) {
    // A widget has no other view and no other document to put it in.
    if app.store.layout == Layout::Widget {
        return open_in_editor(app, &file, aimed_at.unwrap_or(Field::Robots));
    }
    let Ok(head) = file.slice_with_i32_and_i32(0, HEAD_BYTES as i32) else {
        return app.complain(UNREADABLE.to_owned());
    };
    let route = app.on(move |app, head: Option<Uint8Array>| {
        match head.map(|head| place_for(&file.name(), &head.to_vec(), aimed_at, &app.state)) {
            None => app.complain(UNREADABLE.to_owned()),
            Some(Place::Document) => open_document(app, &file),
            Some(Place::List) => list::open_file(app, &file),
            Some(Place::Editor(field)) => open_in_editor(app, &file, field),
        }
    });
    browser::read_bytes(&head, route);
}

fn open_document(app: &App, file: &File) {
    if file.size() > MAX_LINK_BYTES as f64 {
        return app.dispatch(Action::Notify(Some(Notice::BadFile(LinkError::TooLarge))));
    }
    let open = app.on(|app, saved: Option<Uint8Array>| {
        match saved.map(|saved| State::from_saved(&saved.to_vec())) {
            None => app.complain(UNREADABLE.to_owned()),
            Some(Ok(state)) => app.open(state, Origin::Link),
            Some(Err(error)) => app.dispatch(Action::Notify(Some(Notice::BadFile(error)))),
        }
    });
    browser::read_bytes(file, open);
}

/// A robots.txt is taken byte for byte, and anything else is decoded.
fn open_in_editor(app: &App, file: &File, field: Field) {
    if file.size() > MAX_FIELD_BYTES as f64 {
        return app.dispatch(Action::Notify(Some(Notice::TooLarge(field))));
    }
    let name = file.name();
    let done = app.on(move |app, bytes: Option<Vec<u8>>| {
        let Some(bytes) = bytes.map(Bytes::from) else {
            return app.complain(UNREADABLE.to_owned());
        };
        if app.store.layout == Layout::Widget {
            return app.replace(field, bytes);
        }
        app.dispatch(Action::OpenFile { field, bytes, name: name.as_str().into() });
        // All crawlers has no editor, but its table shows what the file does.
        let is_in_sight = app.store.editors.is_mounted(field)
            || (field == Field::Robots && app.state.view == View::Crawlers);
        if !is_in_sight {
            app.go_to_line(field, 1);
        }
    });
    if field.is_robots_txt() {
        browser::read_bytes(file, done.reform(|read: Option<Uint8Array>| Some(read?.to_vec())));
    } else {
        browser::read_text(file, done.reform(|read: Option<String>| Some(read?.into_bytes())));
    }
}
