// A `Robots` that needs no `free()`. JavaScript releases wasm memory only between tasks, so a loop
// over many files would run out of it. Here each object keeps its text, and only the files parsed
// last stay in wasm; an older one is parsed again when it is next asked.

import type { Bindings } from "wasm:js";
import type { CheckOptions, CheckResult, FileOptions } from "@bindings/robots-js";
import type { Api } from "./static/index";

type Parsed = InstanceType<Bindings["Robots"]>;
type File = string | Uint8Array;

const FEWEST_PARSED_FILES = 4;
const MOST_PARSED_FILES = 64;
const MOST_PARSED_BYTES = 4 << 20;

export function wrapRobots(bindings: Bindings): Api["Robots"] {
  const parsedFiles = new Set<Robots>();
  let parsedBytes = 0;
  const hasRoom = (): boolean =>
    parsedFiles.size < (parsedBytes < MOST_PARSED_BYTES ? MOST_PARSED_FILES : FEWEST_PARSED_FILES);

  class Robots {
    readonly #file: File;
    readonly #options: FileOptions | undefined;
    #parsed: Parsed | undefined;

    constructor(file: File | ArrayBuffer, options?: FileOptions) {
      this.#file = ownCopy(file);
      this.#options = options && { ...options };
      this.#parse();
    }

    isAllowed(url: string | URL, crawler: string): boolean {
      return this.#parse().isAllowed(urlText(url), crawlerText(crawler));
    }

    check(url: string | URL, crawler: string, options?: CheckOptions): CheckResult {
      return this.#parse().check(urlText(url), crawlerText(crawler), options);
    }

    // Every other method of the Rust type checks its own arguments.
    static {
      const methods = bindings.Robots.prototype as unknown as Record<string, () => unknown>;
      for (const name of Object.getOwnPropertyNames(methods)) {
        if (name in Robots.prototype || name === "free" || name.startsWith("__")) continue;
        Reflect.set(Robots.prototype, name, function (this: Robots, ...values: []): unknown {
          return methods[name]?.apply(this.#parse(), values);
        });
      }
    }

    #parse(): Parsed {
      if (this.#parsed) return this.#parsed;
      for (const oldest of parsedFiles) {
        if (hasRoom()) break;
        oldest.#release();
      }
      this.#parsed = new bindings.Robots(this.#file, this.#options);
      parsedFiles.add(this);
      parsedBytes += this.#file.length;
      return this.#parsed;
    }

    #release(): void {
      this.#parsed?.free();
      this.#parsed = undefined;
      parsedFiles.delete(this);
      parsedBytes -= this.#file.length;
    }
  }

  return Robots as unknown as Api["Robots"];
}

/** The caller may reuse its buffer. */
function ownCopy(file: File | ArrayBuffer): File {
  if (file instanceof ArrayBuffer) return new Uint8Array(file.slice(0));
  return ArrayBuffer.isView(file) ? new Uint8Array(file) : file;
}

function urlText(url: string | URL): string {
  if (typeof url === "string") return url;
  if (url instanceof URL) return url.href;
  throw new TypeError("Pass the URL as a string or a URL.");
}

function crawlerText(crawler: string): string {
  if (typeof crawler === "string") return crawler;
  throw new TypeError('Pass the crawler as a string, such as "Googlebot".');
}
