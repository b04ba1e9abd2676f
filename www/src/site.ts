// The site: mounts the app, and gives it the address bar, storage and workers.

import css from "../styles/app.css";
import { bookmarklet } from "./bookmarklet";
import { NAME } from "./database";
import { drafts, open, otherTabs } from "./drafts";
import { refusable } from "./refusable";
import { type Mounted, mount } from "./runtime";

const SAVE_PAUSE_MS = 300;
const LULL_MS = 1500;

let app: Mounted | undefined;
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let lastChange = Number.NEGATIVE_INFINITY;

const host = {
  ...drafts,
  bookmarklet,

  startWorker: (): Worker => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),

  fragment: (): string => location.hash,

  entry: (): string | undefined => (typeof history.state === "string" ? history.state : undefined),

  lastEntry: (): string | null => sessionStorage.getItem(NAME),

  visit(entry: string, fragment: string | undefined, isNew: boolean): void {
    const address = fragment === undefined ? undefined : addressOf(fragment);
    refusable(() => sessionStorage.setItem(NAME, entry));
    refusable(() => history[isNew ? "pushState" : "replaceState"](entry, "", address));
    if (isNew) scrollTo(0, 0);
  },

  /** Saves when typing pauses, and at once after a lull, as a page that is closing may not finish. */
  saveSoon(): void {
    const isAfterLull = performance.now() - lastChange > LULL_MS;
    lastChange = performance.now();
    clearTimeout(saveTimer);
    saveTimer = setTimeout(() => app?.instance?.save(), isAfterLull ? 0 : SAVE_PAUSE_MS);
  },

  formatTime: (time: number): string =>
    new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
};

async function start(element: HTMLElement): Promise<void> {
  // Storage opens while the app downloads. If it cannot, the app says so when that matters.
  open().catch(() => {});
  const extraCss = () => import("../styles/extras.css");
  app = await mount(element, { layout: "Site", css, extraCss, host });
  addEventListener("popstate", () => app?.instance?.followBrowser());
  addEventListener("beforeunload", (event) => {
    app?.instance?.save();
    if (app?.instance?.isAtRisk()) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => app?.instance?.refresh());
  otherTabs.onmessage = () => app?.instance?.refresh();
}

function addressOf(fragment: string): string {
  const page = location.href.split("#", 1)[0];
  return fragment === "view=check" ? `${page}` : `${page}#${fragment}`;
}

const element = document.getElementById("app");
if (element) {
  element.className = "loading";
  start(element).catch((error) => {
    element.className = "failed";
    console.error(error);
  });
}
