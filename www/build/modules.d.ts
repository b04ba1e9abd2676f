// The modules that the bundler's plugins provide.

declare module "wasm:app" {
  export type Bindings = typeof import("@bindings/robots-app");
  /** A fresh copy of wasm-bindgen's module, not yet initialised. */
  export function createBindings(): Bindings;
  export const wasmUrl: URL;
}

declare module "wasm:js" {
  export type Bindings = typeof import("@bindings/robots-js");
  /** A fresh copy of wasm-bindgen's module, not yet initialised. */
  export function createBindings(): Bindings;
  export const wasmUrl: URL;
}

declare module "*.css" {
  const text: string;
  export default text;
}
