//! A text field: a textarea at first, then CodeMirror. Both show a projection of the bytes.

mod decorate;
mod source;

use std::cell::Cell;

use robots_workspace::Action;
pub use source::EditorSource;
use source::Surface;
use yew::prelude::*;

use crate::{App, Field, ui::history_key};

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub app: App,
    pub field: Field,
    #[prop_or_default]
    pub placeholder: &'static str,
    #[prop_or_default]
    pub readonly: bool,
}

/// Give it a `key` where one place shows different fields or instances in turn.
#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let EditorProps { app, field, placeholder, readonly } = props;
    let (field, readonly) = (*field, *readonly);
    let surface = use_memo((), |()| Surface::new(app.clone(), field));
    let (mounted, rendered, typed) = (surface.clone(), surface.clone(), surface.clone());
    use_effect_with((), |()| {
        mounted.mount();
        move || mounted.unmount()
    });
    use_effect(move || rendered.refresh(readonly));
    let onkeydown = app.on(move |app, event: KeyboardEvent| {
        if let Some(direction) = history_key(&event).filter(|_| !readonly) {
            event.prevent_default();
            app.dispatch(Action::Travel(field, direction));
        }
    });
    html! {
        <div class="editor" {onkeydown}>
            <div ref={&surface.parent} class="editor-rich" />
            if !surface.is_rich() {
                <textarea ref={&surface.textarea} aria-label={field.label()}
                    placeholder={*placeholder} {readonly} spellcheck="false" autocapitalize="off"
                    oninput={move |_| typed.retype()} />
            }
        </div>
    }
}

/// What an instance knows of its editors.
#[derive(Default)]
pub(crate) struct Editors {
    mounted: [Cell<u32>; Field::ALL.len()],
    wanted: Cell<Option<(Field, Target)>>,
}

/// Where the caret should go once the editor has been drawn.
#[derive(Clone, Copy)]
enum Target {
    Line(u32),
    Byte(usize),
}

impl Editors {
    pub fn is_mounted(&self, field: Field) -> bool {
        self.mounted[field as usize].get() > 0
    }

    pub fn reveal_line(&self, field: Field, line: u32) {
        self.wanted.set(Some((field, Target::Line(line))));
    }

    pub fn reveal_byte(&self, field: Field, offset: usize) {
        if self.is_mounted(field) {
            self.wanted.set(Some((field, Target::Byte(offset))));
        }
    }

    fn wanted(&self) -> Option<Field> {
        self.wanted.get().map(|(field, _)| field)
    }

    fn take_target(&self, field: Field) -> Option<Target> {
        (self.wanted() == Some(field)).then(|| self.wanted.take())?.map(|(_, target)| target)
    }
}

impl App {
    /// The editor that a line reference has asked for, which a folded panel should now show.
    pub fn wanted_editor(&self) -> Option<Field> {
        self.store.editors.wanted()
    }
}
