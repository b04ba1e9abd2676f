//! The handle through which every view reads an instance's inputs and acts on them.

use std::{
    cell::{Cell, Ref, RefCell},
    ops::Range,
    rc::Rc,
};

use robots_workspace::{
    Action, Bytes, Destination, Field, Notice, Origin, Rescue, Role, State, Tab, View,
    editing::{self, Step, Underline},
};
use yew::prelude::*;

use crate::{
    derived::Derived, editor::Editors, effects, host::Host, list::Attached, mount::Layout,
    worker::Workers,
};

/// One instance as of one render. Cloning is cheap.
#[derive(Clone)]
pub struct App {
    /// The inputs as they were rendered. Actions always start from the latest.
    pub state: Rc<State>,
    pub(crate) store: Rc<Store>,
    pub(crate) revision: u32,
}

/// The properties of a component that needs only the instance.
#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub app: App,
}

pub(crate) struct Store {
    pub host: Host,
    pub derived: Derived,
    pub editors: Editors,
    pub workers: Workers,
    list: Attached,
    pub tab: RefCell<Tab>,
    /// A cell, so that it can be read when a panic has left `tab` borrowed.
    pub rescue: Cell<Rescue>,
    revision: Cell<u32>,
    redraw: RefCell<Option<UseForceUpdateHandle>>,
    pub layout: Layout,
}

/// A second, independent instance inside `parent`, such as a preview.
#[hook]
pub fn use_app<F>(parent: &App, initial: F) -> App
where
    F: FnOnce() -> State,
{
    let app = use_state(|| App::new(parent.host().clone(), Tab::alone(initial()), Layout::Widget));
    use_latest(&app)
}

/// Redraws the calling component whenever `app` changes.
#[hook]
pub(crate) fn use_latest(app: &App) -> App {
    app.store.redraw.replace(Some(use_force_update()));
    let store = app.store.clone();
    use_effect_with((), |()| move || drop(store.redraw.take()));
    app.latest()
}

impl App {
    pub fn new(host: Host, tab: Tab, layout: Layout) -> Self {
        let state = tab.state().clone();
        let store = Store {
            host,
            derived: Derived::default(),
            editors: Editors::default(),
            workers: Workers::default(),
            list: Attached::default(),
            rescue: Cell::new(tab.rescue()),
            tab: RefCell::new(tab),
            revision: Cell::new(0),
            redraw: RefCell::new(None),
            layout,
        };
        Self { state, store: Rc::new(store), revision: 0 }
    }

    pub fn host(&self) -> &Host {
        &self.store.host
    }

    /// What the URL list view keeps while another view is shown.
    pub fn attached(&self) -> &Attached {
        &self.store.list
    }

    /// Whether both are the same instance, as of whatever render.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }

    pub fn tab(&self) -> Ref<'_, Tab> {
        self.store.tab.borrow()
    }

    /// After a panic nothing is derived until an input changes.
    pub fn is_paused(&self) -> bool {
        self.tab().is_paused
    }

    /// This instance with every action so far applied.
    pub fn latest(&self) -> Self {
        let state = self.tab().state().clone();
        Self { state, store: self.store.clone(), revision: self.store.revision.get() }
    }

    /// An event handler that is given the latest instance.
    pub fn on<E>(&self, handle: impl Fn(&App, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| handle(&app.latest(), event))
    }

    /// Changes the inputs. A changed text is one undo step in its editor.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = State::clone(self.tab().state());
        change(&mut state);
        self.dispatch(Action::Update(state, Step::Alone));
    }

    pub fn replace(&self, field: Field, bytes: Bytes) {
        self.write(field, bytes, Step::Alone);
    }

    /// Applies edits as one undo step and puts the caret at the first, if that editor is on screen.
    /// They are byte ranges of `base`, in order; nothing happens if the text is no longer `base`.
    pub fn edit(&self, field: Field, base: &Bytes, edits: &[(Range<usize>, &[u8])]) -> bool {
        let edited = editing::apply(base, edits);
        let Some(edited) = edited.filter(|_| field.get(&self.latest().state) == *base) else {
            return false;
        };
        if let Some((first, _)) = edits.first() {
            self.store.editors.reveal_byte(field, first.start);
        }
        self.replace(field, edited.into());
        true
    }

    pub fn go(&self, destination: Destination) {
        self.dispatch(Action::Go(destination));
    }

    /// Opens a state as a document of its own.
    pub fn open(&self, state: State, origin: Origin) {
        self.go(Destination::New(state.into(), origin));
    }

    pub fn show(&self, view: View) {
        self.go(Destination::View(view));
    }

    /// Opens the Check view on a URL and a crawler; `None` keeps the current one.
    pub fn open_check(&self, url: Option<&str>, crawler: Option<&str>) {
        self.show(View::Check);
        self.update(|state| {
            state.url = url.map_or(state.url.clone(), Rc::from);
            state.crawler = crawler.map_or(state.crawler.clone(), Rc::from);
        });
    }

    /// Puts the caret on a line, from 1. If that editor is not on screen, opens the Check view.
    pub fn go_to_line(&self, field: Field, line: u32) {
        self.store.editors.reveal_line(field, line);
        let has_views = self.store.layout == Layout::Site && self.state.role() == Role::File;
        if has_views && !self.store.editors.is_mounted(field) {
            self.show(View::Check);
        } else {
            self.redraw();
        }
    }

    /// Replaces an editor's underlines. The ranges are of the current text.
    pub fn underline(&self, field: Field, underlines: Vec<Underline>) {
        if self.tab().editing().underlines(field) != underlines {
            self.dispatch(Action::Underline(field, underlines));
        }
    }

    /// Shows a problem at the top of the instance until it is dismissed.
    pub fn complain(&self, message: String) {
        self.dispatch(Action::Notify(Some(Notice::Problem(message))));
    }

    pub fn dispatch(&self, action: Action) {
        let effects = self.store.tab.borrow_mut().reduce(action, js_sys::Date::now() as i64);
        self.store.rescue.set(self.tab().rescue());
        // A widget leaves the storage and the history of the page around it alone.
        if self.store.layout == Layout::Site {
            effects.into_iter().for_each(|effect| effects::carry_out(self, effect));
        }
        self.redraw();
    }

    pub(crate) fn write(&self, field: Field, bytes: Bytes, step: Step) {
        let mut state = State::clone(self.tab().state());
        field.set(&mut state, bytes);
        self.dispatch(Action::Update(state, step));
    }

    pub(crate) fn redraw(&self) {
        self.store.revision.set(self.store.revision.get().wrapping_add(1));
        let redraw = self.store.redraw.borrow().clone();
        if let Some(redraw) = redraw {
            redraw.force_update();
        }
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        self.is(other) && self.revision == other.revision
    }
}

impl yew::html::ImplicitClone for App {}
