// CodeMirror in place of a textarea. It draws what Rust supplies and reports each change to it.

import type { EditorSource } from "@bindings/robots-app";
import { insertNewline, standardKeymap } from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  EditorState,
  type Text,
  type Transaction,
} from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { glimpse, glimpsing } from "./glimpse";
import { help } from "./help";
import { Painter, painting } from "./paint";
import { typing } from "./typing";

const fromRust = Annotation.define<true>();

export function upgrade(
  textarea: HTMLTextAreaElement,
  parent: Element,
  source: EditorSource,
): void {
  const root = parent.getRootNode() as ShadowRoot;
  const hadFocus = root.activeElement === textarea;
  const editor = new RichEditor(textarea, parent, source);
  textarea.hidden = true;
  if (hadFocus) editor.view.focus();
  source.attach(editor);
}

/** What Rust may ask of the editor. Lines count from 1. */
class RichEditor {
  readonly view: EditorView;
  private readonly source: EditorSource;
  private readonly painter: Painter;
  private readonly locking = new Compartment();
  private isDestroyed = false;

  constructor(textarea: HTMLTextAreaElement, parent: Element, source: EditorSource) {
    const doc = source.text();
    const { selectionStart, selectionEnd, selectionDirection } = textarea;
    const [from, to] = [Math.min(selectionStart, doc.length), Math.min(selectionEnd, doc.length)];
    const backward = selectionDirection === "backward";
    this.source = source;
    this.painter = new Painter(source);
    this.view = new EditorView({
      parent,
      doc,
      selection: backward ? { anchor: to, head: from } : { anchor: from, head: to },
      dispatchTransactions: (transactions) => this.apply(transactions),
      extensions: [
        lineNumbers(),
        highlightSpecialChars({ addSpecialChars: /[\u00a0\ufffd]/ }),
        EditorView.lineWrapping,
        textarea.placeholder ? placeholder(textarea.placeholder) : [],
        // A completion may still be pending when the editor goes, and its source with it.
        help(async (...question) => (this.isDestroyed ? null : source.help(...question))),
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap]),
        this.locking.of(EditorState.readOnly.of(textarea.readOnly)),
        EditorView.contentAttributes.of({ "aria-label": textarea.ariaLabel ?? "", tabindex: "0" }),
        // The panel around the editor opens dropped files, byte for byte.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of(({ state, view: { viewport }, viewportChanged }) => {
          if (viewportChanged && !this.painter.covers(state.doc, viewport.from, viewport.to))
            this.paint();
        }),
        typing,
        painting,
        glimpsing,
      ],
    });
  }

  /** Replaces only the stretch that differs, so that the caret and the scrolling stay put. */
  setText(text: string): void {
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, text.length);
    let from = 0;
    let tail = 0;
    while (from < shortest && old[from] === text[from]) from++;
    while (from + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const end = text.length - tail;
    if (old.length === text.length && from === end) return;
    const follows = this.view.hasFocus;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, end) },
      selection: follows ? { anchor: end } : undefined,
      scrollIntoView: follows,
      annotations: fromRust.of(true),
    });
  }

  setReadonly(readonly: boolean): void {
    if (readonly === this.view.state.readOnly) return;
    this.view.dispatch({ effects: this.locking.reconfigure(EditorState.readOnly.of(readonly)) });
  }

  paint(): void {
    const { state, viewport } = this.view;
    const effects = this.painter.effect(state.doc, viewport.from, viewport.to);
    if (effects) this.view.dispatch({ effects });
  }

  reveal(line: number, column: number): void {
    const anchor = this.view.state.doc.line(line).from + column;
    const effects = EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 96 });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  /** Moves neither the caret nor the page, and nothing at all while the user is editing. */
  scrollToLine(line: number): void {
    const { state, root, contentDOM } = this.view;
    if (root.activeElement === contentDOM || line > state.doc.lines) return;
    this.view.dispatch({ effects: glimpse(state.doc.line(line).from) });
  }

  destroy(): void {
    this.isDestroyed = true;
    this.view.destroy();
    this.source.free();
  }

  /** Tells Rust of an edit first, so that the text and its new decorations are drawn at once. */
  private apply(transactions: readonly Transaction[]): void {
    let { from, to } = this.view.viewport;
    for (const transaction of transactions) {
      if (!transaction.annotation(fromRust)) this.report(transaction);
      [from, to] = [transaction.changes.mapPos(from), transaction.changes.mapPos(to, 1)];
    }
    const state = transactions.some((it) => it.docChanged) && transactions.at(-1)?.state;
    const painted = state
      ? [state.update({ effects: this.painter.effect(state.doc, from, to) })]
      : [];
    this.view.update([...transactions, ...painted]);
  }

  private report({ changes, startState: { doc } }: Transaction): void {
    const splices: Parameters<EditorSource["splice"]>[] = [];
    changes.iterChanges((from, to, _from, _to, text) => {
      splices.push([...position(doc, from), ...position(doc, to), text.toString()]);
    });
    // Last first, so that each position still means what it did.
    for (const splice of splices.reverse()) this.source.splice(...splice);
  }
}

function position(doc: Text, offset: number): [line: number, column: number] {
  const line = doc.lineAt(offset);
  return [line.number, offset - line.from];
}
