//! What the glue calls: mounting an instance into an element, feeding it, and taking it down.

use std::{cell::RefCell, rc::Rc};

use js_sys::Function;
use robots_workspace::{
    Action, Entry, Notice, Rescue, State, Tab,
    embed::{Authored, follow_author},
};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::{
    App,
    host::Host,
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

/// A mounted instance. No method borrows it mutably: a panic would leave it so, out of reach.
#[wasm_bindgen]
pub struct Instance {
    app: App,
    /// What a widget's author wrote; `None` on the site.
    authored: RefCell<Option<Rc<State>>>,
    stage: RefCell<Stage>,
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
    /// Mounts into `parent`. `rescued` comes from an instance that panicked, and `is_suspect` says
    /// that its inputs may have been the cause.
    #[wasm_bindgen(constructor)]
    pub fn new(
        parent: &Element,
        host: Host,
        layout: Layout,
        rescued: Option<Vec<u8>>,
        is_suspect: bool,
    ) -> Self {
        let (authored, problem) = (layout == Layout::Widget).then(|| read_element(&host)).unzip();
        let mut tab = authored.as_deref().cloned().map_or_else(|| site_tab(&host), Tab::alone);
        tab.notice = problem.flatten();
        if let Some(rescued) = rescued {
            tab.take_over(Rescue::from_bytes(&rescued));
        }
        if is_suspect {
            tab.is_paused = true;
            tab.notice = Some(Notice::Problem(RESTARTED.to_owned()));
        }
        let app = App::new(host, tab, layout);
        if layout == Layout::Site {
            follow_browser(&app);
        }
        let stage = Stage::open(parent, Scene { app: app.clone(), authored: authored.clone() });
        Self { app, authored: authored.into(), stage: stage.into() }
    }

    /// Follows a change to a widget's attributes or its `pre`.
    #[wasm_bindgen(js_name = rereadElement)]
    pub fn reread_element(&self) {
        let (new, problem) = read_element(self.app.host());
        let Some(old) = self.authored.replace(Some(new.clone())).filter(|old| *old != new) else {
            return;
        };
        self.stage.borrow_mut().show(Scene { app: self.app.clone(), authored: Some(new.clone()) });
        self.app.update(|state| follow_author(state, &old, &new));
        self.app.dispatch(Action::Notify(problem));
    }

    /// Follows Back, Forward or a new address.
    #[wasm_bindgen(js_name = followBrowser)]
    pub fn follow_browser(&self) {
        follow_browser(&self.app);
    }

    pub fn save(&self) {
        self.app.dispatch(Action::Save);
    }

    /// Saves, and looks at what other tabs have stored.
    pub fn refresh(&self) {
        self.app.dispatch(Action::Refresh);
    }

    /// Whether closing the tab would lose some of the user's own work.
    #[wasm_bindgen(js_name = isAtRisk)]
    pub fn is_at_risk(&self) -> bool {
        self.app.tab().refusal().is_some()
    }

    /// What to restart from after a panic.
    pub fn rescue(&self) -> Vec<u8> {
        self.app.store.rescue.take().to_bytes()
    }

    /// Unmounts and frees the instance.
    pub fn destroy(self) {
        self.app.store.workers.stop();
        self.stage.into_inner().close();
    }
}

impl Instance {
    pub fn app(&self) -> App {
        self.app.latest()
    }
}

fn site_tab(host: &Host) -> Tab {
    let seed = format!("{:x}", (js_sys::Math::random() * u64::MAX as f64) as u64);
    let remembered = host.last_entry().ok().flatten();
    Tab::new(&seed, site::first_example(), remembered.as_deref().map(Entry::parse))
}

fn follow_browser(app: &App) {
    let entry = app.host().entry().ok().flatten().as_deref().map(Entry::parse);
    app.dispatch(Action::Arrive { entry, fragment: app.host().fragment().unwrap_or_default() });
}

/// An element that cannot be read gives a state with no URL, and so no verdict.
fn read_element(host: &Host) -> (Rc<State>, Option<Notice>) {
    let mut words = host.attributes().unwrap_or_default().into_iter();
    let authored = Authored {
        attributes: std::iter::from_fn(|| words.next().zip(words.next())).collect(),
        block: host.block().unwrap_or_default(),
        is_fenced: host.is_fenced().unwrap_or_default(),
    };
    match authored.state() {
        Ok(state) => (Rc::new(state), None),
        Err(error) => (Rc::default(), Some(Notice::Problem(error.to_string()))),
    }
}
