//! The Yew application that shows an instance.
//!
//! Yew never releases the element that an application starts in, nor its listeners. So a closed
//! stage is emptied and kept for the next instance, and a page that adds and removes widgets all
//! day holds no more stages than it ever showed at once.

use std::{cell::RefCell, rc::Rc};

use gloo::utils::document;
use robots_workspace::State;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::{AppHandle, prelude::*};

use crate::{App, app::use_latest, embed::Widget, site::Site};

pub struct Stage {
    element: Element,
    handle: AppHandle<Root>,
    /// Counts the instances shown here, so that none inherits the components of the last.
    turn: u32,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Scene {
    pub app: App,
    /// What a widget's author wrote; `None` on the site.
    pub authored: Option<Rc<State>>,
}

thread_local!(static EMPTY_STAGES: RefCell<Vec<Stage>> = const { RefCell::new(Vec::new()) });

impl Stage {
    pub fn open(parent: &Element, scene: Scene) -> Self {
        let mut stage = EMPTY_STAGES.with_borrow_mut(Vec::pop).unwrap_or_else(Self::new);
        parent.append_child(&stage.element).unwrap_throw();
        stage.turn += 1;
        stage.show(scene);
        stage
    }

    pub fn show(&mut self, scene: Scene) {
        self.handle.update(RootProps { scene: Some(scene), turn: self.turn });
    }

    pub fn close(mut self) {
        self.handle.update(RootProps::default());
        self.element.remove();
        EMPTY_STAGES.with_borrow_mut(|stages| stages.push(self));
    }

    fn new() -> Self {
        let element = document().create_element("div").unwrap_throw();
        Self { handle: yew::Renderer::with_root(element.clone()).render(), element, turn: 0 }
    }
}

#[derive(Default, PartialEq, Properties)]
struct RootProps {
    scene: Option<Scene>,
    turn: u32,
}

#[component]
fn Root(RootProps { scene, turn }: &RootProps) -> Html {
    scene.iter().map(|scene| html! { <Shown key={*turn} ..scene.clone() /> }).collect()
}

#[component]
fn Shown(scene: &Scene) -> Html {
    let app = use_latest(&scene.app);
    match scene.authored.clone() {
        None => html! { <Site {app} /> },
        Some(start) => html! { <Widget {app} {start} /> },
    }
}
