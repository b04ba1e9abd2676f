//! A worker's reply as derived state: say what you would ask, and get the latest answer.

use std::{any::Any, cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::{Outcome, Reply, Request};
use crate::App;

/// A changed request waits this long for the next key.
const TYPING_PAUSE_MS: u32 = 120;

pub struct Job<T: ?Sized> {
    /// The latest reply. While `busy`, it answers an earlier request.
    pub reply: Option<Rc<T>>,
    pub busy: bool,
    pub progress: Option<(u32, u32)>,
    pub error: Option<String>,
    pub cancelled: bool,
}

/// Sends `request` whenever it differs from the last one. `None` asks nothing and clears the reply.
#[hook]
pub fn use_job<T>(app: &App, topic: &'static str, request: Option<Request>) -> Job<T>
where
    T: DeserializeOwned + 'static,
{
    // Only the parsing is compiled once for each type of reply.
    let parse: Parse = |reply| reply.parse::<T>().map(|reply| Rc::new(reply) as Rc<dyn Any>);
    let Job { reply, busy, progress, error, cancelled } = use_any_job(app, topic, request, parse);
    Job { reply: reply.and_then(|reply| reply.downcast().ok()), busy, progress, error, cancelled }
}

type Parse = fn(&Reply) -> Option<Rc<dyn Any>>;

#[derive(Default)]
struct Tracker {
    request: Option<Request>,
    revision: u32,
    timer: Option<Timeout>,
    reply: Option<Rc<dyn Any>>,
    last: Option<Outcome>,
}

#[hook]
fn use_any_job(
    app: &App,
    topic: &'static str,
    request: Option<Request>,
    parse: Parse,
) -> Job<dyn Any> {
    let shared: Rc<RefCell<Tracker>> = use_mut_ref(Tracker::default);
    let redraw = use_force_update();
    let mut tracker = shared.borrow_mut();
    if tracker.request != request {
        let pause = if tracker.request.is_some() { TYPING_PAUSE_MS } else { 0 };
        let revision = tracker.revision + 1;
        let reply = tracker.reply.take().filter(|_| request.is_some());
        let (app, weak) = (app.clone(), Rc::downgrade(&shared));
        let listener = Callback::from(move |outcome| {
            if weak.upgrade().is_some_and(|it| it.borrow_mut().hear(revision, outcome, parse)) {
                redraw.force_update();
            }
        });
        let timer = (request.clone())
            .map(|request| Timeout::new(pause, move || app.send(topic, request, listener)));
        *tracker = Tracker { request, revision, timer, reply, last: None };
    }
    tracker.job()
}

impl Tracker {
    fn hear(&mut self, revision: u32, mut outcome: Outcome, parse: Parse) -> bool {
        if revision != self.revision {
            return false;
        }
        match &outcome {
            Outcome::Progress(..) => {}
            Outcome::Done(reply) => {
                self.reply = parse(reply);
                if self.reply.is_none() {
                    outcome = Outcome::Failed("The worker's reply could not be read.".to_owned());
                }
            }
            Outcome::Failed(_) | Outcome::Cancelled => self.reply = None,
        }
        self.last = Some(outcome);
        true
    }

    fn job(&self) -> Job<dyn Any> {
        let reply = self.reply.clone();
        let mut job = Job { reply, busy: false, progress: None, error: None, cancelled: false };
        match &self.last {
            None => job.busy = self.timer.is_some(),
            Some(Outcome::Progress(done, total)) => {
                job.busy = true;
                job.progress = Some((*done, *total));
            }
            Some(Outcome::Done(_)) => {}
            Some(Outcome::Failed(error)) => job.error = Some(error.clone()),
            Some(Outcome::Cancelled) => job.cancelled = true,
        }
        job
    }
}
