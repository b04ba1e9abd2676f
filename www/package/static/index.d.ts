import type { Robots as Parsed } from "./robots-js.js";

export type * from "./robots-js.js";

/** A parsed robots.txt. Keep it to ask about many URLs: each crawler's rules are compiled once. */
export interface Robots extends Omit<Parsed, "free" | symbol> {}

export interface Api {
  Robots: new (...file: ConstructorParameters<typeof Parsed>) => Robots;
}

/** The address or the bytes of `robots-playground/engine.wasm`, or that file compiled. */
export type WasmSource = string | URL | Uint8Array | object;

/** Loads the engine, once. Pass `wasm` only where the package cannot find its own file. */
export function load(wasm?: WasmSource): Promise<Api>;
