// Importing this module defines <robots-playground>. On a server it does nothing.

import type { CheckResult } from "./index.js";

export interface RobotsPlaygroundElement extends HTMLElement {
  /** The result on screen; null while there is none. */
  readonly result: CheckResult | null;
  addEventListener(
    type: "result",
    listener: (event: CustomEvent<CheckResult>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...listening: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "robots-playground": RobotsPlaygroundElement;
  }
}
