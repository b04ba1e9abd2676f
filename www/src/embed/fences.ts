// Turns a Markdown code block fenced as `robots-playground` into a widget.

import { FENCE, TAG } from "./element";

/** Wraps the blocks in the page now, and those that a single-page site adds later. */
export function wrapFences(): void {
  wrapWithin(document.documentElement);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof Element && node.isConnected) wrapWithin(node);
    }
  }).observe(document.documentElement, { childList: true, subtree: true });
}

function wrapWithin(parent: Element): void {
  for (const fence of parent.matches(FENCE) ? [parent] : parent.querySelectorAll(FENCE)) {
    const block = fence.closest("pre") ?? fence;
    if (block.closest(TAG)) continue;
    const widget = document.createElement(TAG);
    block.replaceWith(widget);
    widget.append(block);
  }
}
