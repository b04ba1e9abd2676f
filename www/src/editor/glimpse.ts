// Scrolls a line into the editor's own box. CodeMirror alone would scroll the page as well.

import type { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

export function glimpse(position: number): StateEffect<unknown> {
  return EditorView.scrollIntoView(position, { y: "center" });
}

/** Nothing but a glimpse asks for the centre. */
export const glimpsing = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const box = view.scrollDOM;
  const { top, height } = view.lineBlockAt(head);
  const offset = top + view.documentPadding.top - box.scrollTop;
  if (offset < 0 || offset + height > box.clientHeight) {
    box.scrollTop += offset - box.clientHeight / 2;
  }
  return true;
});
