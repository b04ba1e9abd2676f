import { createBindings, wasmUrl } from "wasm:js";
import { wrapRobots } from "./robots";
import type * as declared from "./static/index";

/** Makes `load` from a runtime's way of reading a file. Importing the package reads nothing. */
export function loader(read: (url: URL) => Promise<Response | Uint8Array>): typeof declared.load {
  let api: Promise<declared.Api> | undefined;

  async function start(wasm: declared.WasmSource | undefined): Promise<declared.Api> {
    const bindings = createBindings();
    await bindings.default({ module_or_path: wasm ?? read(wasmUrl) });
    return { Robots: wrapRobots(bindings) };
  }

  return (wasm) => {
    api ??= start(wasm).catch((cause: unknown) => {
      api = undefined;
      throw new Error(`robots-playground could not load its wasm file: ${cause}`, { cause });
    });
    return api;
  };
}
