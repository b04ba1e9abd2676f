// Completion and hover help. Rust says what to offer and what to tell; this only draws it.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";

/** Asks Rust's `findings::editor_help`. Lines count from 1, columns in UTF-16 from 0. */
export type Ask = (kind: string, line: number, column: number) => Promise<unknown>;

/** `Completions` in crates/audit/src/help/completion.rs. */
interface Completions {
  before: number;
  after: number;
  suggestions: { label: string; detail: string; insert: string; leads_on: boolean }[];
}

type Paragraph = [element: "span" | "code" | "strong", text: string][];
type Hover = [findings: Paragraph[], about: Paragraph[]];

/** How many characters the pointer may stray before a tooltip closes. */
const SLACK = 6;

export function help(ask: Ask): Extension {
  return [
    // Nothing is selected at first, so that Enter still ends the line.
    autocompletion({ override: [(it) => complete(ask, it)], selectOnOpen: false, icons: false }),
    hoverTooltip((view, position) => hover(ask, view, position), { hideOnChange: true }),
    keymap.of([
      { key: "Tab", run: acceptBest },
      { key: "Mod-i", run: explainCaret },
      { key: "Escape", run: closeHover },
    ]),
  ];
}

async function askAt<T>(ask: Ask, kind: string, view: EditorView, at: number): Promise<T | null> {
  // CodeMirror's timers can fire after the editor has gone, and Rust's side with it.
  if (!view.dom.isConnected) return null;
  const line = view.state.doc.lineAt(at);
  const json = await ask(kind, line.number, at - line.from);
  return typeof json === "string" ? JSON.parse(json) : null;
}

async function complete(ask: Ask, context: CompletionContext): Promise<CompletionResult | null> {
  const { view, pos, explicit } = context;
  if (!view || view.state.readOnly) return null;
  const found = await askAt<Completions>(ask, "complete", view, pos);
  if (!found || (found.before === 0 && !explicit)) return null;
  const options = found.suggestions.map(
    ({ label, detail, insert, leads_on }): Completion => ({
      label,
      detail,
      apply(view, _completion, from, to) {
        view.dispatch(insertCompletionText(view.state, insert, from, to));
        if (leads_on) startCompletion(view);
      },
    }),
  );
  return { from: pos - found.before, to: pos + found.after, options, filter: false };
}

function acceptBest(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

async function hover(ask: Ask, view: EditorView, position: number): Promise<Tooltip | null> {
  const [findings, about] = (await askAt<Hover>(ask, "hover", view, position)) ?? [[], []];
  if (findings.length + about.length === 0) return null;
  const dom = document.createElement("div");
  dom.className = "editor-help";
  dom.role = "tooltip";
  dom.append(...findings.map((it) => draw(it, "help-finding")), ...about.map((it) => draw(it, "")));
  const announce = (): void => view.dispatch({ effects: EditorView.announce.of(dom.textContent) });
  const { from, to } = view.state.doc.lineAt(position);
  const [pos, end] = [Math.max(from, position - SLACK), Math.min(to, position + SLACK)];
  return { pos, end, create: () => ({ dom, mount: () => queueMicrotask(announce) }) };
}

function draw(paragraph: Paragraph, className: string): HTMLElement {
  const make = (name: string, text: string): HTMLElement =>
    Object.assign(document.createElement(name), { textContent: text });
  const element = Object.assign(make("p", ""), { className });
  element.append(...paragraph.map(([name, text]) => make(name, text)), " ");
  return element;
}

function explainCaret(view: EditorView): boolean {
  const until = (change: { docChanged: boolean; selection?: unknown }): boolean =>
    change.docChanged || !!change.selection;
  activateHover(view, view.state.selection.main.head, 1, { until });
  return true;
}

function closeHover(view: EditorView): boolean {
  if (!hasHoverTooltips(view.state)) return false;
  view.dispatch({ effects: closeHoverTooltips });
  return true;
}
