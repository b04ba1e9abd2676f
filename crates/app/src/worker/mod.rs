//! The page's side of the workers that run `robots-audit`, so that slow work never blocks typing.
//!
//! Each feature has a worker of its own, which takes one request at a time, in order.

mod job;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::events::EventListener;
pub use job::{Job, use_job};
use js_sys::{Array, Object, Reflect, Uint8Array};
use robots_workspace::Bytes;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::App;

const NO_WORKER: &str = "The background worker could not be started. Reload the page to try again.";

/// A message for a feature's handler: JSON, and large bytes beside it.
#[derive(Clone, PartialEq)]
pub struct Request {
    feature: &'static str,
    json: String,
    buffers: Vec<Buffer>,
}

#[derive(Clone)]
pub struct Reply {
    pub json: String,
    pub buffers: Vec<Uint8Array>,
}

#[derive(Clone)]
pub enum Outcome {
    /// How much is done, and of how much. More will follow.
    Progress(u32, u32),
    Done(Reply),
    Failed(String),
    Cancelled,
}

impl Request {
    pub fn new(feature: &'static str, message: &impl Serialize) -> Self {
        let json = serde_json::to_vec(message).ok().and_then(|json| String::from_utf8(json).ok());
        Self { feature, json: json.unwrap_or_default(), buffers: Vec::new() }
    }

    /// Adds a buffer. It is copied only if the request is really sent.
    pub fn with(mut self, bytes: impl Into<Bytes>) -> Self {
        self.buffers.push(Buffer::Shared(bytes.into()));
        self
    }

    /// Adds a buffer that never enters this module's memory, such as a large file.
    pub fn with_buffer(mut self, buffer: Uint8Array) -> Self {
        self.buffers.push(Buffer::Outside(buffer));
        self
    }
}

impl Reply {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(self.json.as_bytes()).ok()
    }
}

impl App {
    /// Queues a request. It supersedes an earlier one of the same `topic`, which is then never
    /// sent or, if it was, never answered.
    pub fn send(&self, topic: &str, request: Request, listener: Callback<Outcome>) {
        let channel = self.store.workers.channel(self, request.feature);
        channel.forget(topic);
        channel.queue.borrow_mut().push_back(Task { topic: topic.to_owned(), request, listener });
        channel.advance();
    }

    /// Ends a feature's worker, and all that it holds. The next request starts another.
    pub fn cancel(&self, feature: &'static str) {
        self.store.workers.channel(self, feature).abandon(&Outcome::Cancelled);
    }
}

#[derive(Default)]
pub(crate) struct Workers(RefCell<Vec<Rc<Channel>>>);

impl Workers {
    pub fn stop(&self) {
        self.0.take();
    }

    fn channel(&self, app: &App, feature: &'static str) -> Rc<Channel> {
        let mut channels = self.0.borrow_mut();
        if let Some(channel) = channels.iter().find(|channel| channel.feature == feature) {
            return channel.clone();
        }
        channels.push(Rc::new(Channel {
            feature,
            host: app.host().clone(),
            connection: RefCell::default(),
            queue: RefCell::default(),
            running: RefCell::default(),
            revision: Cell::default(),
        }));
        channels[channels.len() - 1].clone()
    }
}

#[derive(Clone)]
enum Buffer {
    Shared(Bytes),
    Outside(Uint8Array),
}

impl PartialEq for Buffer {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Shared(left), Self::Shared(right)) => left == right,
            (Self::Outside(left), Self::Outside(right)) => Object::is(left, right),
            _ => false,
        }
    }
}

struct Task {
    topic: String,
    request: Request,
    listener: Callback<Outcome>,
}

struct Channel {
    feature: &'static str,
    host: crate::host::Host,
    connection: RefCell<Option<Connection>>,
    queue: RefCell<VecDeque<Task>>,
    running: RefCell<Option<Task>>,
    revision: Cell<u32>,
}

struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Channel {
    fn forget(&self, topic: &str) {
        self.queue.borrow_mut().retain(|task| task.topic != topic);
        if let Some(task) = self.running.borrow_mut().as_mut().filter(|task| task.topic == topic) {
            task.listener = Callback::noop();
        }
    }

    fn advance(self: &Rc<Self>) {
        if self.running.borrow().is_some() {
            return;
        }
        let Some(task) = self.queue.borrow_mut().pop_front() else { return };
        self.revision.set(self.revision.get() + 1);
        let posted = self.post(&task.request);
        self.running.replace(Some(task));
        if posted.is_err() {
            self.abandon(&Outcome::Failed(NO_WORKER.to_owned()));
        }
    }

    fn post(self: &Rc<Self>, request: &Request) -> Result<(), JsValue> {
        let buffers = request.buffers.iter().map(|buffer| match buffer {
            Buffer::Shared(bytes) => Uint8Array::from(&bytes[..]),
            Buffer::Outside(buffer) => buffer.clone(),
        });
        let message = Object::new();
        Reflect::set(&message, &"id".into(), &self.revision.get().into())?;
        Reflect::set(&message, &"feature".into(), &self.feature.into())?;
        Reflect::set(&message, &"json".into(), &request.json.as_str().into())?;
        Reflect::set(&message, &"buffers".into(), &buffers.collect::<Array>())?;
        let mut slot = self.connection.borrow_mut();
        let connection = slot.take().map_or_else(|| self.connect(), Ok)?;
        slot.insert(connection).worker.post_message(&message)
    }

    fn connect(self: &Rc<Self>) -> Result<Connection, JsValue> {
        let worker = self.host.start_worker()?;
        let listeners = ["message", "error"].map(|kind| {
            let channel = Rc::downgrade(self);
            EventListener::new(&worker, kind, move |event| {
                let Some(channel) = Weak::upgrade(&channel) else { return };
                match event.dyn_ref::<MessageEvent>() {
                    Some(message) => channel.receive(&message.data()),
                    None => channel.abandon(&Outcome::Failed(NO_WORKER.to_owned())),
                }
            })
        });
        Ok(Connection { worker, _listeners: listeners })
    }

    fn receive(self: &Rc<Self>, message: &JsValue) {
        let get = |key: &str| Reflect::get(message, &key.into()).unwrap_or_default();
        let items = |key: &str| get(key).dyn_into::<Array>().unwrap_or_default();
        if get("id").as_f64() != Some(self.revision.get().into()) {
            return;
        }
        let listener = self.running.borrow().as_ref().map(|task| task.listener.clone());
        let listener = listener.unwrap_or_default();
        if let Some(json) = get("json").as_string() {
            let buffers = items("buffers").iter().map(JsCast::unchecked_into).collect();
            self.running.take();
            listener.emit(Outcome::Done(Reply { json, buffers }));
        } else if let Some(error) = get("error").as_string() {
            self.running.take();
            listener.emit(Outcome::Failed(error));
        } else {
            let amount = |index| items("progress").get(index).as_f64().unwrap_or_default() as u32;
            listener.emit(Outcome::Progress(amount(0), amount(1)));
        }
        self.advance();
    }

    fn abandon(&self, outcome: &Outcome) {
        self.connection.take();
        for task in self.running.take().into_iter().chain(self.queue.take()) {
            task.listener.emit(outcome.clone());
        }
    }
}
