// Makes Trunk's two wasm modules importable as "wasm:app" and "wasm:js".

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { splitApp } from "./split";

/** Where wasm-bindgen's output is kept for the bundler and the type check. */
export const BINDINGS_DIR = "target/wasm";

/** Moves wasm-bindgen's output out of the site that Trunk is assembling. */
export async function collectBindings(stagingDir: string): Promise<void> {
  for (const name of ["robots-app", "robots-js"]) {
    for (const suffix of [".js", ".d.ts", "_bg.wasm"]) {
      await cp(join(stagingDir, name + suffix), join(BINDINGS_DIR, name + suffix));
      await rm(join(stagingDir, name + suffix));
    }
    await rm(join(stagingDir, `${name}_bg.wasm.d.ts`), { force: true });
  }
  await rm(join(BINDINGS_DIR, "robots-app-extras_bg.wasm"), { force: true });
  if (process.env.TRUNK_PROFILE === "release") await splitApp(BINDINGS_DIR);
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
        const lines = [`export const wasmUrl = ${await publish(name, outDir)};`];
        if (existsSync(join(BINDINGS_DIR, `${name}-extras_bg.wasm`))) {
          lines.push(`const extrasUrl = ${await publish(`${name}-extras`, outDir)};`);
        }
        return { contents: [...lines, await bindingsFactory(name)].join("\n") };
      });
    },
  };
}

/** Copies a module's file into `outDir`, and gives the expression for its address. */
async function publish(name: string, outDir: string): Promise<string> {
  const file = await wasmFileName(name);
  await cp(join(BINDINGS_DIR, `${name}_bg.wasm`), join(outDir, file));
  // Other bundlers find the file by this exact form of `new URL`.
  return `new URL("./${file}", import.meta.url)`;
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
