//! Keeps the slower panels out of the way of typing.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use robots_workspace::State;
use yew::prelude::*;

use crate::App;

/// With less text than this, a panel costs little and is drawn on every key.
const SMALL_INPUT_BYTES: usize = 4 << 10;

/// A panel waits this long for the next key, and longer the more there is to read.
const SHORTEST_PAUSE_MS: usize = 200;
const LONGEST_PAUSE_MS: usize = 700;
const BYTES_PER_MS: usize = 2 << 10;

#[derive(PartialEq, Properties)]
pub struct UnhurriedProps {
    pub app: App,
    /// Whatever `draw` depends on besides the instance's inputs.
    #[prop_or_default]
    pub also: String,
    pub draw: Callback<App, Html>,
}

type Inputs = (Rc<State>, String, bool);

#[derive(Default)]
struct Drawing {
    html: Option<Html>,
    inputs: Option<Inputs>,
    /// Set while `html` is of earlier inputs.
    timer: Option<Timeout>,
}

/// For large inputs, shows the last drawing, marked as busy, until typing pauses.
#[component]
pub fn Unhurried(UnhurriedProps { app, also, draw }: &UnhurriedProps) -> Html {
    let shared = use_mut_ref(Drawing::default);
    let redraw = use_force_update();
    let mut drawing = shared.borrow_mut();
    let inputs = Some((app.state.clone(), also.clone(), app.is_page_pending()));
    let size = app.state.robots.len() + app.state.html.len() + app.state.headers.len();
    if drawing.inputs != inputs && size < SMALL_INPUT_BYTES {
        *drawing = Drawing { html: Some(draw.emit(app.clone())), inputs, timer: None };
    } else if drawing.inputs != inputs {
        let pause = (SHORTEST_PAUSE_MS + size / BYTES_PER_MS).min(LONGEST_PAUSE_MS);
        let pause = if drawing.html.is_some() { pause as u32 } else { 0 };
        let (app, draw, weak) = (app.clone(), draw.clone(), Rc::downgrade(&shared));
        drawing.inputs = inputs;
        drawing.timer = Some(Timeout::new(pause, move || {
            if let Some(drawing) = weak.upgrade() {
                let html = Some(draw.emit(app));
                let mut drawing = drawing.borrow_mut();
                (drawing.html, drawing.timer) = (html, None);
                redraw.force_update();
            }
        }));
    }
    let is_busy = drawing.timer.is_some() || app.is_page_pending();
    html! { <div class="stack" aria-busy={is_busy.then_some("true")}>{ drawing.html.clone() }</div> }
}
