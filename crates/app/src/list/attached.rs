//! What the view keeps while another is shown. None of it is saved or shared: a file can be huge,
//! and a log holds visitors' addresses.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use js_sys::Uint8Array;
use robots_audit::list::{Query, SourceOptions};

use super::FEATURE;
use crate::{App, worker::Request};

#[derive(Default)]
pub struct Attached(RefCell<View>);

#[derive(Default)]
pub(super) struct View {
    /// Takes the place of the pasted URLs.
    pub file: Option<Attachment>,
    /// A new file, until the worker has accepted it. If it is refused, `file` is still there.
    pub candidate: Option<Attachment>,
    /// The file that was last removed or replaced. If it was pasted, there may be no other copy.
    pub removed: Option<Attachment>,
    /// The site and column that the user chose, with the list that they were chosen for.
    pub choices: Option<(Request, SourceOptions)>,
    /// The check that the user cancelled.
    pub stopped: Option<Request>,
    pub query: Query,
}

#[derive(Clone)]
pub(super) struct Attachment {
    pub name: String,
    pub bytes: Uint8Array,
    /// The editor's text, whose place it took. A link or a draft with other text shows that instead.
    pub hides: Rc<str>,
}

/// Adds the user's list, pasted or from a file, to a request. `None` if there is no list.
pub fn with_list(app: &App, request: Request) -> Option<Request> {
    match current_file(app) {
        Some(file) => Some(request.with_buffer(file.bytes)),
        None if app.state.list.urls.trim_start().is_empty() => None,
        None => Some(request.with(app.state.list.urls.clone())),
    }
}

pub(super) fn current_file(app: &App) -> Option<Attachment> {
    let view = app.attached().read();
    let file = view.file.as_ref().filter(|file| file.hides == app.state.list.urls);
    view.candidate.as_ref().or(file).cloned()
}

/// How the pasted URLs are read, or `None` while a file hides them.
pub fn pasted_list_options(app: &App) -> Option<SourceOptions> {
    current_file(app).is_none().then(|| source_options(app))
}

pub(super) fn change(app: &App, change: impl FnOnce(&mut View)) {
    change(&mut app.attached().0.borrow_mut());
    app.redraw();
}

/// The site and the column that the user chose for the list, if any.
pub fn source_options(app: &App) -> SourceOptions {
    let choices = app.attached().read().choices.clone();
    let chosen = choices.filter(|(list, _)| list_identity(app).as_ref() == Some(list));
    SourceOptions { page_url: app.state.url.to_string(), ..chosen.unzip().1.unwrap_or_default() }
}

pub(super) fn choose(app: &App, choose: impl FnOnce(&mut SourceOptions)) {
    let mut options = source_options(app);
    choose(&mut options);
    let choices = list_identity(app).map(|list| (list, options));
    change(app, |view| view.choices = choices);
}

/// Equal for as long as the list stays the same.
fn list_identity(app: &App) -> Option<Request> {
    with_list(app, Request::new(FEATURE, &()))
}

impl Attached {
    pub(super) fn read(&self) -> Ref<'_, View> {
        self.0.borrow()
    }
}
