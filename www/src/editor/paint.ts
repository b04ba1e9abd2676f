// Draws Rust's decorations, for the lines on screen only.

import type { EditorSource } from "@bindings/robots-app";
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

type Drawn =
  | [line: number, from: number, to: number, className: string]
  | [line: number, className: string, badge: string];

/** More than any screen shows, and a bound on the work after a large paste. */
const MOST_LINES = 400;

const repaint = StateEffect.define<DecorationSet>();

export const painting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (decorations, { effects, changes }) =>
    effects.find((effect) => effect.is(repaint))?.value ?? decorations.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Painter {
  private readonly source: EditorSource;
  private last: { doc: Text; first: number; last: number; drawn: string } | undefined;

  constructor(source: EditorSource) {
    this.source = source;
  }

  covers(doc: Text, from: number, to: number): boolean {
    const [first, last] = lines(doc, from, to);
    return this.last?.doc === doc && this.last.first <= first && this.last.last >= last;
  }

  /** Nothing if the screen already shows it, since every update makes the browser lay out again. */
  effect(doc: Text, from: number, to: number): StateEffect<DecorationSet> | undefined {
    const [first, last] = lines(doc, from, to);
    const items: Drawn[] = this.source.decorations(first, last);
    const before = this.last;
    this.last = { doc, first, last, drawn: items.join() };
    if (before?.doc === doc && before.drawn === this.last.drawn) return undefined;
    const ranges = items.flatMap((item) => decorate(doc, item));
    return repaint.of(Decoration.set(ranges, true));
  }
}

function lines(doc: Text, from: number, to: number): [first: number, last: number] {
  const first = doc.lineAt(from).number;
  return [first, Math.min(doc.lineAt(to).number, first + MOST_LINES)];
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
