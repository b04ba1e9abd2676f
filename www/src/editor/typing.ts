// Typed text goes straight to CodeMirror. Left to Chromium, it costs a second layout on each key,
// and typing over several lines writes a `style` attribute, which the site's Content Security
// Policy refuses with an error. Composed text has another input type and is left alone.

import { EditorView } from "@codemirror/view";

export const typing = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    // Only Chromium has this on a shadow root. CodeMirror's own selection may lag behind it.
    const selection = (view.root as Partial<Document>).getSelection?.();
    if (inputType !== "insertText" || data === null || view.state.readOnly) return false;
    if (!selection?.anchorNode || !selection.focusNode) return false;
    const anchor = view.posAtDOM(selection.anchorNode, selection.anchorOffset);
    const head = view.posAtDOM(selection.focusNode, selection.focusOffset);

    const [from, to] = [Math.min(anchor, head), Math.max(anchor, head)];
    const insert = view.state.toText(data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
      userEvent: "input.type",
    });
    return true;
  },
});
