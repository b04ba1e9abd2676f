//! Keeps one editor, plain or rich, in step with its field's bytes.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use js_sys::{Array, Promise};
use robots_report::Report;
use robots_workspace::{
    View,
    editing::{Buffer, Position, Step, Utf16},
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};
use yew::NodeRef;

use super::{Target, decorate::decorations};
use crate::{App, Field};

/// Laying out more than this in a textarea would stall the page, so it waits for CodeMirror.
const TEXTAREA_LIMIT: usize = 64 << 10;

#[wasm_bindgen]
extern "C" {
    /// See `RichEditor` in www/src/editor/index.ts.
    pub type RichEditor;

    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &RichEditor, text: &str);

    #[wasm_bindgen(method, js_name = setReadonly)]
    fn set_readonly(this: &RichEditor, readonly: bool);

    #[wasm_bindgen(method)]
    fn paint(this: &RichEditor);

    #[wasm_bindgen(method)]
    fn reveal(this: &RichEditor, line: u32, column: u32);

    #[wasm_bindgen(method, js_name = scrollToLine)]
    fn scroll_to_line(this: &RichEditor, line: u32);

    #[wasm_bindgen(method)]
    fn destroy(this: &RichEditor);
}

/// What CodeMirror may ask of Rust. Lines count from 1 and columns in UTF-16.
#[wasm_bindgen]
pub struct EditorSource(Rc<Surface>);

#[wasm_bindgen]
impl EditorSource {
    /// Hands over from the textarea.
    pub fn attach(&self, editor: RichEditor) {
        let _ = self.0.rich.set(editor);
        self.0.app.redraw();
    }

    /// CodeMirror could not be loaded, so the textarea must show the text however long it is.
    #[wasm_bindgen(js_name = keepPlain)]
    pub fn keep_plain(self) {
        self.0.upgrading.set(false);
        if self.0.plain().is_some_and(|textarea| textarea.disabled()) {
            self.0.show_text();
        }
    }

    pub fn text(&self) -> String {
        self.0.shown.borrow().projection()
    }

    pub fn splice(&self, line: u32, column: u32, to_line: u32, to_column: u32, text: &str) {
        let (from, to) = (position(line, column), position(to_line, to_column));
        let shown = self.0.shown.borrow();
        // Stray bytes that a deletion brings together can form a character.
        if text.is_empty() && matches!(shown.bytes.get(shown.offset(to)), Some(0x80..=0xBF)) {
            self.0.in_step.set(false);
        }
        let bytes = shown.splice(from, to, text);
        drop(shown);
        let is_one_key = text.len() <= 4 && text != "\n";
        self.0.commit(bytes, if is_one_key { Step::Typing } else { Step::Alone });
    }

    /// `[line, from, to, class, label]` for each decoration of these lines; see `decorate`.
    pub fn decorations(&self, first_line: u32, last_line: u32) -> Array {
        let Surface { app, field, shown, painted, .. } = &*self.0;
        painted.set(Some(app.latest().revision));
        decorations(&app.latest(), *field, &shown.borrow(), first_line..=last_line)
    }

    /// Completion or hover help at a place.
    pub fn help(&self, kind: &str, line: u32, column: u32) -> Promise {
        let offset = self.0.shown.borrow().offset(position(line, column));
        let app = self.0.app.latest();
        match app.extras() {
            Some(extras) => (extras.editor_help)(&app, self.0.field, kind, offset),
            None => Promise::resolve(&JsValue::NULL),
        }
    }
}

pub(super) struct Surface {
    pub parent: NodeRef,
    pub textarea: NodeRef,
    app: App,
    field: Field,
    rich: OnceCell<RichEditor>,
    upgrading: Cell<bool>,
    shown: RefCell<Buffer>,
    /// Whether the editor's text is the projection of `shown`.
    in_step: Cell<bool>,
    /// The instance's revision when the decorations were last asked for.
    painted: Cell<Option<u32>>,
    /// The line that was last scrolled to, and the URL that it answered.
    followed: RefCell<Option<(u32, Rc<str>)>>,
}

impl Surface {
    pub fn new(app: App, field: Field) -> Self {
        Self {
            parent: NodeRef::default(),
            textarea: NodeRef::default(),
            app,
            field,
            rich: OnceCell::new(),
            upgrading: Cell::new(false),
            shown: RefCell::default(),
            in_step: Cell::new(true),
            painted: Cell::new(None),
            followed: RefCell::default(),
        }
    }

    pub fn is_rich(&self) -> bool {
        self.rich.get().is_some()
    }

    pub fn mount(self: &Rc<Self>) {
        self.app.store.editors.mounted[self.field as usize].update(|count| count + 1);
        if let (Some(textarea), Some(parent)) = (self.plain(), self.parent.cast::<Element>()) {
            let source = EditorSource(self.clone());
            self.upgrading.set(self.app.host().upgrade_editor(&textarea, &parent, source).is_ok());
        }
    }

    pub fn unmount(&self) {
        self.app.store.editors.mounted[self.field as usize].update(|count| count - 1);
        if let Some(rich) = self.rich.get() {
            rich.destroy();
        }
    }

    /// Brings the text, the decorations and the caret up to date.
    pub fn refresh(&self, readonly: bool) {
        let bytes = self.field.get(&self.app.latest().state);
        if self.shown.borrow().bytes != bytes {
            self.shown.replace(Buffer::new(bytes));
            self.in_step.set(false);
        }
        if !self.in_step.replace(true) {
            self.show_text();
        }
        if let Some(rich) = self.rich.get() {
            rich.set_readonly(readonly);
            if self.painted.get() != Some(self.app.latest().revision) {
                rich.paint();
            }
            self.follow_verdict(rich);
        }
        if let Some(target) = self.app.store.editors.take_target(self.field) {
            self.reveal(target);
        }
    }

    /// Takes in what was typed into the textarea.
    pub fn retype(&self) {
        let Some(textarea) = self.plain() else { return };
        let caret = Utf16(textarea.selection_end().ok().flatten().unwrap_or_default());
        let bytes = self.shown.borrow().retype(&textarea.value(), caret);
        self.commit(bytes, Step::Typing);
    }

    /// In a long file, a new answer brings its deciding line, or else its group, into sight.
    fn follow_verdict(&self, rich: &RichEditor) {
        let app = self.app.latest();
        if self.field != Field::Robots || app.state.view != View::Check {
            return;
        }
        let Ok(Report { answer, .. }) = &*app.verdict() else { return };
        let Some(line) = answer.line.or(answer.group_lines.first().copied()) else { return };
        let place = Some((line, app.state.url.clone()));
        if self.followed.replace(place.clone()) != place {
            rich.scroll_to_line(line);
        }
    }

    fn commit(&self, bytes: Vec<u8>, step: Step) {
        let length = bytes.len();
        self.app.write(self.field, bytes.into(), step);
        let kept = self.field.get(&self.app.latest().state);
        if kept.len() != length {
            self.in_step.set(false);
        }
        self.shown.replace(Buffer::new(kept));
    }

    fn show_text(&self) {
        let text = self.shown.borrow().projection();
        if let Some(rich) = self.rich.get() {
            rich.set_text(&text);
        } else if let Some(textarea) = self.plain() {
            let waits = self.upgrading.get() && text.len() > TEXTAREA_LIMIT;
            textarea.set_disabled(waits);
            textarea.set_value(if waits { "Loading the editor…" } else { &text });
        }
    }

    fn reveal(&self, target: Target) {
        let shown = self.shown.borrow();
        let offset = match target {
            Target::Line(line) => shown.line(line).start,
            Target::Byte(offset) => offset.min(shown.bytes.len()),
        };
        let Position { line, column } = shown.position(offset);
        if let Some(rich) = self.rich.get() {
            rich.reveal(line, column.0);
        } else if let Some(textarea) = self.plain() {
            let before = Buffer::new(shown.bytes[..offset].into()).projection();
            let caret = before.encode_utf16().count() as u32;
            let _ = textarea.set_selection_range(caret, caret);
            let _ = textarea.focus();
        }
    }

    fn plain(&self) -> Option<HtmlTextAreaElement> {
        self.textarea.cast()
    }
}

fn position(line: u32, column: u32) -> Position {
    Position { line, column: Utf16(column) }
}
