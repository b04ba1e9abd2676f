// The site: mounts the app, and gives it the address bar, drafts and workers.

import css from "../styles/app.css";
import { bookmarklet } from "./bookmarklet";
import { attempt, Drafts } from "./drafts";
import { load, type Mounted, mount } from "./runtime";

const SAVE_PAUSE_MS = 300;
const LULL_MS = 1500;
const STORAGE_PATIENCE_MS = 3000;
const NOT_SAVED =
  "Your draft could not be saved in this browser, so a reload would lose it. " +
  "Use Download or Copy link to keep your work.";

let app: Mounted | undefined;
let drafts: Drafts | undefined;
let unsaved: ReturnType<typeof setTimeout> | undefined;
let lastChange = Number.NEGATIVE_INFINITY;
/** Whether the current draft holds the user's own work. */
let isOwnWork = false;
let hasWarned = false;
let isFollowing = false;
/** The fragment of the view on screen. */
let place = "view=check";

const host = {
  bookmarklet,

  startWorker: (): Worker => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),

  changed(newPlace: string, edited: boolean): void {
    if (!isFollowing) updateAddress(newPlace, edited);
    place = newPlace;
    isOwnWork ||= edited;
    if (edited) saveSoon();
  },

  leaving(): void {
    save();
    if (isOwnWork) drafts?.startNew();
    isOwnWork = false;
    saveSoon();
    if (!isFollowing) forgetLink();
  },

  async listDrafts(): Promise<string[][]> {
    save();
    const own = (await drafts?.all())?.filter(({ edited }) => edited) ?? [];
    const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
    return own.map(({ id, title, savedAt }) => [id, title, format.format(savedAt)]);
  },

  async openDraft(id: string): Promise<void> {
    app?.instance?.openDraft((await drafts?.read(id)) ?? new Uint8Array());
  },

  deleteDrafts(): void {
    if (confirm("Delete every draft that this browser keeps? What is on screen stays.")) {
      void drafts?.clear();
    }
  },
};

async function start(element: HTMLElement): Promise<void> {
  const resuming = resume();
  await load();
  const draft = await Promise.race([resuming, patience()]);
  isOwnWork = draft?.edited ?? false;
  app = await mount(element, {
    layout: "Site",
    css,
    host,
    saved: draft?.saved,
    isDraft: isOwnWork,
  });
  follow();
  addEventListener("hashchange", follow);
  addEventListener("beforeunload", save);
  document.addEventListener("visibilitychange", save);
}

async function resume(): ReturnType<Drafts["resume"]> {
  try {
    const opened = await Drafts.open();
    const draft = await opened.resume();
    // If the app has started without this draft, it must not write over it.
    if (app) opened.startNew();
    drafts = opened;
    if (isOwnWork) saveSoon();
    return draft;
  } catch {
    return undefined;
  }
}

/** Storage can hang, and the app then starts without it. */
function patience(): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
}

function follow(): void {
  isFollowing = true;
  app?.instance?.follow(location.hash);
  isFollowing = false;
}

function updateAddress(newPlace: string, edited: boolean): void {
  if (edited || newPlace !== place) forgetLink();
  if (newPlace === place) return;
  attempt(() => history.pushState(null, "", addressOf(newPlace)));
  scrollTo(0, 0);
}

/** Once the user moves on from a shared link, a reload or Back must not open it again. */
function forgetLink(): void {
  const address = addressOf(place);
  if (location.href !== address) attempt(() => history.replaceState(null, "", address));
}

function addressOf(fragment: string): string {
  const page = location.href.split("#", 1)[0];
  return fragment === "view=check" ? `${page}` : `${page}#${fragment}`;
}

/** Saves when typing pauses, and at once after a lull, as a page that is closing may not finish. */
function saveSoon(): void {
  const isAfterLull = performance.now() - lastChange > LULL_MS;
  lastChange = performance.now();
  clearTimeout(unsaved);
  unsaved = setTimeout(save, isAfterLull ? 0 : SAVE_PAUSE_MS);
}

function save(): void {
  const instance = app?.instance;
  if (unsaved === undefined || !instance) return;
  clearTimeout(unsaved);
  unsaved = undefined;
  const saving = drafts?.save(instance.draft(), instance.draftTitle(), isOwnWork);
  (saving ?? Promise.reject()).catch(() => {
    if (hasWarned || !isOwnWork) return;
    hasWarned = true;
    app?.instance?.complain(NOT_SAVED);
  });
}

const element = document.getElementById("app");
if (element) {
  element.className = "loading";
  start(element).catch((error) => {
    element.className = "failed";
    console.error(error);
  });
}
