// Joins the app's second file to the running first. It is bundled with wasm-bindgen's output,
// inside which the bundler defines `extrasUrl`.

import { initSync } from "./robots-app.js";

export async function __wasm_split_load_extras(callback, data) {
  const exports = initSync();
  // The verdict is painted before anything else is downloaded.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const loaded = await fetch(extrasUrl)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: exports }))
    .catch(console.error);
  exports.__indirect_function_table.get(callback)(data, loaded !== undefined);
}
