//! What the glue calls: mounting an instance into an element, feeding it, and taking it down.

use std::rc::Rc;

use js_sys::Function;
use robots_state::State;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::{
    App,
    embed::{self, Authored},
    host::Host,
    session::{Action, Notice, Origin, Session},
    site,
    stage::{Scene, Stage},
};

const RESTARTED: &str = "Robots Playground ran into a fault of its own and has restarted. \
    Your text is kept.";

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Site,
    Widget,
}

/// Where an instance's first state comes from.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// Something that the user opened and did not change.
    Example,
    Draft,
    /// The snapshot of an instance that panicked.
    Restart,
}

/// A mounted instance.
#[wasm_bindgen]
pub struct Instance {
    app: App,
    /// What a widget's author wrote; `None` on the site.
    authored: Option<Rc<State>>,
    stage: Stage,
}

/// Calls `report` with the message of a panic, after which no instance of this module may run.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: Function) {
    thread_local!(static REPORT: std::cell::OnceCell<Function> = const { std::cell::OnceCell::new() });
    REPORT.with(|slot| drop(slot.set(report)));
    yew::set_custom_panic_hook(Box::new(|panic| {
        let message = JsValue::from(panic.to_string());
        REPORT.with(|slot| drop(slot.get().map(|report| report.call1(&JsValue::NULL, &message))));
    }));
}

#[wasm_bindgen]
impl Instance {
    /// Mounts into `parent` with a saved state, or else the site's first example or what a widget's
    /// author wrote.
    #[wasm_bindgen(constructor)]
    pub fn new(
        parent: &Element,
        host: Host,
        layout: Layout,
        saved: Option<Vec<u8>>,
        start: Start,
    ) -> Self {
        let origin = if start == Start::Example { Origin::Example } else { Origin::Draft };
        let (authored, problem) = (layout == Layout::Widget).then(|| read_element(&host)).unzip();
        let mut session = match (saved.and_then(|saved| State::from_saved(&saved).ok()), &authored)
        {
            (Some(state), _) => Session::new(state, origin),
            (None, None) => Session::new(site::first_example(), Origin::Example),
            (None, Some(authored)) => Session::new(State::clone(authored), Origin::Example),
        };
        session.notice = problem.flatten();
        if start == Start::Restart {
            session.paused = true;
            session.notice = Some(Notice::Problem(RESTARTED.to_owned()));
        }
        let app = App::new(host, session);
        let stage = Stage::open(parent, Scene { app: app.clone(), authored: authored.clone() });
        Self { app, authored, stage }
    }

    /// Follows a change to a widget's attributes or its `pre`.
    #[wasm_bindgen(js_name = rereadElement)]
    pub fn reread_element(&mut self) {
        let (new, problem) = read_element(self.app.host());
        let Some(old) = self.authored.replace(new.clone()).filter(|old| *old != new) else {
            return;
        };
        self.stage.show(Scene { app: self.app.clone(), authored: Some(new.clone()) });
        self.app.update(|state| embed::follow_author(state, &old, &new));
        self.app.dispatch(Action::Notify(problem));
    }

    /// Follows a fragment: a share link, the plain form or a view.
    pub fn follow(&self, fragment: &str) {
        self.app.follow(fragment);
    }

    /// Opens what [`Self::draft`] gave.
    #[wasm_bindgen(js_name = openDraft)]
    pub fn open_draft(&self, saved: &[u8]) {
        match State::from_saved(saved) {
            Ok(state) => self.app.open(state, Origin::Draft),
            Err(_) => self.complain("That draft could not be read.".to_owned()),
        }
    }

    pub fn complain(&self, message: String) {
        self.app.complain(message);
    }

    /// The inputs as they may be stored: with no cookie or authorization.
    pub fn draft(&self) -> Vec<u8> {
        self.app.session().state.for_draft().to_saved()
    }

    #[wasm_bindgen(js_name = draftTitle)]
    pub fn draft_title(&self) -> String {
        site::draft_title(&self.app.session().state)
    }

    /// Every input, to restart from. It runs no parser, so it still works after a panic.
    pub fn snapshot(&self) -> Vec<u8> {
        self.app.session().state.to_saved()
    }

    /// Unmounts and frees the instance.
    pub fn destroy(self) {
        self.app.store.workers.stop();
        self.stage.close();
    }
}

impl Instance {
    pub fn app(&self) -> App {
        self.app.latest()
    }
}

/// An element that cannot be read gives a state with no URL, and so no verdict.
fn read_element(host: &Host) -> (Rc<State>, Option<Notice>) {
    match Authored::read(host).state() {
        Ok(state) => (Rc::new(state), None),
        Err(error) => (Rc::default(), Some(Notice::Problem(error.to_string()))),
    }
}
