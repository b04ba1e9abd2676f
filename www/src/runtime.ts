// Loads the app's wasm once, mounts instances in shadow roots, and restarts them after a panic.

import { type Bindings, createBindings, wasmUrl } from "wasm:app";
import type { EditorSource, Instance } from "@bindings/robots-app";

export interface MountOptions {
  layout: "Site" | "Widget";
  /** The text of the style sheet. */
  css: string;
  /** Fetches a second one, for what the first verdict can do without. */
  extraCss?: () => Promise<{ default: string }>;
  /** What Rust may call, as declared in crates/app/src/host.rs. Every method is optional. */
  host?: object;
}

export interface Mounted {
  /** Replaced after a panic, so read it afresh for each call. Undefined while restarting. */
  readonly instance: Instance | undefined;
  /** The element in the shadow root that holds the app. Its `data-theme` picks light or dark. */
  readonly frame: HTMLElement;
  destroy(): void;
}

const mounts = new Set<Mount>();
const sheets = new Map<string, CSSStyleSheet>();
let compiled: Promise<WebAssembly.Module> | undefined;
let engine: Promise<Bindings> | undefined;
let running: Bindings | undefined;
let panics = 0;
/** Every panic ends in a trap, which is then no news. */
let isPanicking = false;
let editorLoaded: typeof import("./editor") | undefined;

/** Rejects, leaving `element` as it was, if the wasm cannot be loaded. */
export async function mount(element: HTMLElement, options: MountOptions): Promise<Mounted> {
  const bindings = await load();
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const mounted = new Mount(root, options);
  mounted.start(bindings);
  return mounted;
}

/** Starts the download, if nothing has yet. */
export function load(): Promise<Bindings> {
  engine ??= instantiate().catch((error) => {
    engine = compiled = undefined;
    throw error;
  });
  return engine;
}

class Mount implements Mounted {
  instance: Instance | undefined;
  readonly frame = document.createElement("div");
  private readonly options: MountOptions;
  private readonly root: ShadowRoot;
  private revokeHost: (() => void) | undefined;

  constructor(root: ShadowRoot, options: MountOptions) {
    this.options = options;
    this.frame.className = "app";
    this.root = root;
    adopt(root, options.css);
    root.replaceChildren(this.frame);
    mounts.add(this);
  }

  start(bindings: Bindings, rescued?: Uint8Array, isSuspect = false): void {
    this.frame.replaceChildren();
    const loadExtraStyles = (): void =>
      afterPaint(() => this.options.extraCss?.().then((css) => adopt(this.root, css.default)));
    const methods = { upgradeEditor, assetUrl, loadExtraStyles, ...this.options.host };
    const host = Proxy.revocable(methods, {});
    this.revokeHost = host.revoke;
    const layout = bindings.Layout[this.options.layout];
    this.instance = new bindings.Instance(this.frame, host.proxy, layout, rescued, isSuspect);
  }

  /** Takes every answer off the screen at once, then starts again from the same text. */
  async restart(): Promise<void> {
    const stopped = this.instance;
    if (!stopped) return;
    this.instance = undefined;
    // Its timers and listeners live on, and must not write over what its successor stores.
    this.revokeHost?.();
    // After a first panic, widgets that the reader was not using answer again by themselves.
    const isBystander =
      this.options.layout === "Widget" && panics === 1 && !this.frame.matches(":focus-within");
    this.frame.textContent = "Robots Playground ran into a fault and is restarting.";
    const rescued = stopped.rescue();
    const bindings = await load();
    if (mounts.has(this)) this.start(bindings, rescued, !isBystander);
  }

  destroy(): void {
    mounts.delete(this);
    this.instance?.destroy();
    this.instance = undefined;
    this.frame.remove();
  }
}

async function instantiate(): Promise<Bindings> {
  compiled ??= compile();
  const bindings = createBindings();
  await bindings.default({ module_or_path: await compiled });
  bindings.onPanic((message: string) => {
    isPanicking = true;
    setTimeout(() => {
      isPanicking = false;
    });
    // A module that has stopped may be called again, by a late reply, and panic again.
    if (bindings === running) recover(message);
  });
  running = bindings;
  addEventListener("error", recoverFromTrap);
  return bindings;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  // Streaming needs the right media type, which a plain file server may not send.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function recover(message: string): void {
  console.error(message);
  panics++;
  engine = running = undefined;
  // Rust is still on the stack.
  queueMicrotask(() => {
    for (const mounted of mounts) void mounted.restart();
  });
}

/** Running out of memory stops the module without a panic. */
function recoverFromTrap({ error }: ErrorEvent): void {
  const isOurs = error instanceof WebAssembly.RuntimeError && error.stack?.includes(`${wasmUrl}`);
  if (isOurs && running && !isPanicking) recover(error.message);
}

function upgradeEditor(textarea: HTMLTextAreaElement, parent: Element, source: EditorSource): void {
  const upgrade = (editor: typeof import("./editor")): void => {
    editorLoaded = editor;
    if (textarea.isConnected) editor.upgrade(textarea, parent, source);
    else source.free();
  };
  const load = (): void => void import("./editor").then(upgrade, () => source.keepPlain());
  if (editorLoaded) load();
  else afterPaint(load);
}

/** Further downloads wait until the verdict has been painted. */
function afterPaint(download: () => void): void {
  requestAnimationFrame(() => setTimeout(download));
}

function assetUrl(path: string): string {
  return new URL(path, wasmUrl).href;
}

function adopt(root: ShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
