// Makes Trunk's two wasm modules importable as "wasm:app" and "wasm:js".

import { createHash } from "node:crypto";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";

/** Where wasm-bindgen's output is kept for the bundler and the type check. */
const BINDINGS_DIR = "target/wasm";

/** Moves wasm-bindgen's output out of the site that Trunk is assembling. */
export async function collectBindings(stagingDir: string): Promise<void> {
  for (const name of ["robots-app", "robots-js"]) {
    for (const suffix of [".js", ".d.ts", "_bg.wasm"]) {
      await cp(join(stagingDir, name + suffix), join(BINDINGS_DIR, name + suffix));
      await rm(join(stagingDir, name + suffix));
    }
    await rm(join(stagingDir, `${name}_bg.wasm.d.ts`), { force: true });
  }
}

/** Writes each imported module into `outDir`. */
export function wasmModules(outDir: string): Plugin {
  return {
    name: "wasm-modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
        path: path.replace("wasm:", "robots-"),
        namespace: "wasm",
      }));
      bundler.onLoad({ filter: /./, namespace: "wasm" }, async ({ path: name }) => {
        const file = await wasmFileName(name);
        await cp(join(BINDINGS_DIR, `${name}_bg.wasm`), join(outDir, file));
        // Other bundlers find the file by this exact form of `new URL`.
        const url = `export const wasmUrl = new URL("./${file}", import.meta.url);`;
        return { contents: `${url}\n${await bindingsFactory(name)}` };
      });
    },
  };
}

/** Named by its content, so that no cache mixes two builds. */
export async function wasmFileName(name: string): Promise<string> {
  const bytes = await readFile(join(BINDINGS_DIR, `${name}_bg.wasm`));
  return `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.wasm`;
}

/** wasm-bindgen keeps its instance in module state; a function around it allows a fresh one. */
async function bindingsFactory(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(BINDINGS_DIR, `${name}.js`)],
    bundle: true,
    format: "iife",
    globalName: "bindings",
    define: { "import.meta.url": "undefined" },
    write: false,
  });
  return `export function createBindings() {\n${outputFiles[0]?.text}\nreturn bindings;\n}`;
}
