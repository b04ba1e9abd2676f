import { defineElement, TAG } from "./element";
import { wrapFences } from "./fences";
import type { Locate } from "./widget";

/** Defines the element. All else is fetched when a widget nears the screen. */
export function register(locate: Locate): void {
  // A server that renders the page has no custom elements, and a page may load the script twice.
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;
  defineElement(locate);
  wrapFences();
}
