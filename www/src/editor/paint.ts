// Draws Rust's decorations, for the lines on screen only.

import type { EditorSource } from "@bindings/robots-app";
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

type Drawn =
  | [line: number, from: number, to: number, className: string]
  | [line: number, className: string, badge: string];

const repaint = StateEffect.define<DecorationSet>();

export const painting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (decorations, { effects, changes }) =>
    effects.find((effect) => effect.is(repaint))?.value ?? decorations.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function paint(view: EditorView, source: EditorSource): void {
  const { doc } = view.state;
  const [first, last] = [doc.lineAt(view.viewport.from), doc.lineAt(view.viewport.to)];
  const drawn: Drawn[] = source.decorations(first.number, last.number);
  const ranges = drawn.flatMap((item) => decorate(doc, item));
  view.dispatch({ effects: repaint.of(Decoration.set(ranges, true)) });
}

function decorate(doc: Text, item: Drawn): Range<Decoration>[] {
  if (item[0] > doc.lines) return [];
  const line = doc.line(item[0]);
  if (item.length === 3) {
    const attributes = item[2] ? { "data-badge": item[2] } : undefined;
    return [Decoration.line({ class: item[1], attributes }).range(line.from)];
  }
  const [from, to] = [line.from + item[1], Math.min(line.from + item[2], line.to)];
  return from < to ? [Decoration.mark({ class: item[3] }).range(from, to)] : [];
}
