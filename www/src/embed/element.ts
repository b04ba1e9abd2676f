// The life of a <robots-playground>: wait until it nears the screen, start it, stop it.

import type { Locate, Widget } from "./widget";

export const TAG = "robots-playground";

/** Markdown tools put this class on the `code`, on the `pre`, or on a box around it. */
export const FENCE = ".language-robots-playground";

const NEAR_SCREEN = "300px";
const NOT_LOADED = "This example cannot be edited here: the playground's files did not load.";

export function defineElement(locate: Locate): void {
  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) (target as RobotsPlayground).start();
      }
    },
    { rootMargin: NEAR_SCREEN },
  );
  const blockLayout = new CSSStyleSheet();
  blockLayout.replaceSync(":host(:not([hidden])){display:block;margin-block:1em}");

  class RobotsPlayground extends HTMLElement {
    result: unknown = null;
    #root = this.attachShadow({ mode: "open" });
    #widget: Promise<Widget | undefined> | undefined;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [blockLayout];
      this.#showSource();
    }

    get isFenced(): boolean {
      return this.querySelector(FENCE) !== null;
    }

    connectedCallback(): void {
      if (!this.#widget) nearby.observe(this);
    }

    disconnectedCallback(): void {
      nearby.unobserve(this);
      // A move disconnects and connects in one go, and keeps the reader's edits.
      queueMicrotask(async () => {
        const starting = this.#widget;
        const widget = await starting;
        if (this.isConnected || this.#widget !== starting) return;
        this.#widget = undefined;
        widget?.destroy();
        this.#showSource();
      });
    }

    start(): void {
      nearby.unobserve(this);
      this.#widget ??= import("./widget")
        .then(({ startWidget }) => startWidget(this, locate))
        .catch((error: unknown) => {
          console.warn(`<${TAG}>`, error);
          this.#showSource(NOT_LOADED);
          return undefined;
        });
    }

    /** Shows the author's own `pre`, as a page without scripts would. */
    #showSource(note?: string): void {
      this.#root.replaceChildren(document.createElement("slot"));
      if (note) this.#root.appendChild(document.createElement("p")).append(note);
    }
  }

  customElements.define(TAG, RobotsPlayground);
}
