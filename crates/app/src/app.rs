//! The handle through which every view reads an instance's inputs and acts on them.

use std::{
    cell::{Cell, Ref, RefCell},
    ops::Range,
    rc::Rc,
};

use robots_state::{Bytes, Link, State, View};
use yew::prelude::*;

use crate::{
    derived::Derived,
    editor::Editors,
    host::Host,
    list::Attached,
    session::{
        Action, Field, Notice, Origin, Session, Underline,
        history::{Direction, Step},
    },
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
    session: RefCell<Session>,
    revision: Cell<u32>,
    redraw: RefCell<Option<UseForceUpdateHandle>>,
    /// False for an instance inside another, whose changes are no concern of the page.
    tells_host: bool,
}

/// A second, independent instance inside `parent`, such as a lesson or a preview.
#[hook]
pub fn use_app<F>(parent: &App, initial: F) -> App
where
    F: FnOnce() -> State,
{
    let host = parent.host();
    let app =
        use_state(|| App::create(host.clone(), Session::new(initial(), Origin::Example), false));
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
    pub fn new(host: Host, session: Session) -> Self {
        Self::create(host, session, true)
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

    pub fn session(&self) -> Ref<'_, Session> {
        self.store.session.borrow()
    }

    /// This instance with every action so far applied.
    pub fn latest(&self) -> Self {
        let state = self.session().state.clone();
        Self { state, store: self.store.clone(), revision: self.store.revision.get() }
    }

    /// An event handler that is given the latest instance.
    pub fn on<E>(&self, handle: impl Fn(&App, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| handle(&app.latest(), event))
    }

    /// Changes the inputs. A changed text is one undo step in its editor.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = State::clone(&self.session().state);
        change(&mut state);
        self.dispatch(Action::Update(state, Step::Alone));
    }

    pub fn replace(&self, field: Field, bytes: Bytes) {
        self.write(field, bytes, Step::Alone);
    }

    /// Applies edits as one undo step and puts the caret at the first, if that editor is on screen.
    /// They are byte ranges of `base`, in order; nothing happens if the text is no longer `base`.
    pub fn edit(&self, field: Field, base: &Bytes, edits: &[(Range<usize>, &[u8])]) -> bool {
        let edited = crate::editor::buffer::apply(base, edits);
        let Some(edited) = edited.filter(|_| field.get(&self.latest().state) == *base) else {
            return false;
        };
        if let Some((first, _)) = edits.first() {
            self.store.editors.reveal_byte(field, first.start);
        }
        self.replace(field, edited.into());
        true
    }

    pub fn undo(&self, field: Field) {
        self.dispatch(Action::Travel(field, Direction::Undo));
    }

    /// Replaces every input, setting the user's own work aside with a way back.
    pub fn open(&self, state: State, origin: Origin) {
        if self.store.tells_host {
            let _ = self.host().leaving();
        }
        self.dispatch(Action::Open(state, origin));
    }

    /// Follows the fragment of an address. A broken one is reported and changes nothing.
    pub fn follow(&self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(Link::Place { view, lesson }) => self.dispatch(Action::Show(view, lesson)),
            Ok(Link::State(state)) => self.open(*state, Origin::Link),
            Err(error) => self.complain(format!("{error} Your own work is untouched.")),
        }
    }

    pub fn show(&self, view: View) {
        self.dispatch(Action::Show(view, Rc::default()));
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
        if self.store.editors.is_mounted(field) || !self.store.tells_host {
            self.redraw();
        } else {
            self.show(View::Check);
        }
    }

    /// Replaces an editor's underlines. The ranges are of the current text.
    pub fn underline(&self, field: Field, underlines: Vec<Underline>) {
        if self.session().underlines(field) != underlines {
            self.dispatch(Action::Underline(field, underlines));
        }
    }

    /// Shows a problem at the top of the instance until it is dismissed.
    pub fn complain(&self, message: String) {
        self.dispatch(Action::Notify(Some(Notice::Problem(message))));
    }

    pub fn dispatch(&self, action: Action) {
        let before = self.session().state.clone();
        self.store.session.borrow_mut().reduce(action);
        let (state, edited) = (self.latest().state, self.session().edited);
        if self.store.tells_host && !Rc::ptr_eq(&before, &state) {
            let _ = self.host().changed(&state.place(), edited);
        }
        self.redraw();
    }

    pub(crate) fn write(&self, field: Field, bytes: Bytes, step: Step) {
        let mut state = State::clone(&self.session().state);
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

    fn create(host: Host, session: Session, tells_host: bool) -> Self {
        let state = session.state.clone();
        let store = Store {
            host,
            derived: Derived::default(),
            editors: Editors::default(),
            workers: Workers::default(),
            list: Attached::default(),
            session: RefCell::new(session),
            revision: Cell::new(0),
            redraw: RefCell::new(None),
            tells_host,
        };
        Self { state, store: Rc::new(store), revision: 0 }
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        self.is(other) && self.revision == other.revision
    }
}

impl yew::html::ImplicitClone for App {}
