// A running widget: mounts the app in the element, and keeps it apart from the page around it.

import css from "../../styles/widget-frame.css";
import { mount } from "../runtime";
import { blockOf } from "./block";
import { watchTheme } from "./theme";

export interface Widget {
  destroy(): void;
}

/** Finds one of the site's files; `./` is the full playground. */
export type Locate = (path: string) => URL | undefined;

export interface WidgetElement extends HTMLElement {
  result: unknown;
  readonly isFenced: boolean;
}

const KEY_EVENTS = ["keydown", "keypress", "keyup"] as const;

export async function startWidget(element: WidgetElement, locate: Locate): Promise<Widget> {
  const answered = (json: string | undefined): void => {
    const detail: unknown = JSON.parse(json ?? "null");
    element.result = detail;
    // Later, so that a listener which changes the element does not run inside Rust.
    if (detail) queueMicrotask(() => announce(element, detail));
  };
  const host = {
    answered,
    attributes: (): string[] => [...element.attributes].flatMap(({ name, value }) => [name, value]),
    block: (): string => blockOf(element),
    isFenced: (): boolean => element.isFenced,
    assetUrl: (path: string): string => {
      const address = (path === "./" ? siteOf(element) : undefined) ?? locate(path);
      if (!address) throw new Error(`no address for ${path}`);
      return address.href;
    },
  };
  const mounted = await mount(element, { layout: "Widget", css, host });
  const { frame } = mounted;

  for (const type of KEY_EVENTS) frame.addEventListener(type, keepFromHost);

  const probe = document.createElement("div");
  probe.className = "theme-probe";
  frame.after(probe);
  const stopWatchingTheme = watchTheme(element, probe, (theme) =>
    frame.setAttribute("data-theme", theme),
  );

  const changes = new MutationObserver(() => mounted.instance?.rereadElement());
  changes.observe(element, {
    attributes: true,
    characterData: true,
    childList: true,
    subtree: true,
  });

  return {
    destroy(): void {
      changes.disconnect();
      stopWatchingTheme();
      mounted.destroy();
      element.result = null;
    },
  };
}

function announce(element: HTMLElement, detail: unknown): void {
  element.dispatchEvent(new CustomEvent("result", { detail, bubbles: true, composed: true }));
}

/** The `playground` attribute, if it is a web address. */
function siteOf(element: HTMLElement): URL | undefined {
  const given = element.getAttribute("playground");
  const address = given === null ? undefined : new URL(given, document.baseURI);
  return address?.protocol.startsWith("http") ? address : undefined;
}

/** The page's shortcuts must not fire while the reader types. Its focus traps still need Tab. */
function keepFromHost(event: KeyboardEvent): void {
  if (event.key !== "Tab") event.stopPropagation();
}
