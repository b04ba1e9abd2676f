// Assembles the npm package, at the given version, from the wasm modules of the last site build.

import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { bundleScripts } from "./bundle";
import { BINDINGS_DIR, wasmFileName } from "./wasm";

const OUT_DIR = "target/npm";

await rm(OUT_DIR, { recursive: true, force: true });
await cp("www/package/static", OUT_DIR, { recursive: true });
for (const file of ["LICENSE-APACHE", "LICENSE-MIT"]) await cp(file, `${OUT_DIR}/${file}`);
await cp("docs/javascript.md", `${OUT_DIR}/README.md`);
await cp("dist/lessons.json", `${OUT_DIR}/lessons.json`);
await writeManifest(process.argv[2]);
await writeEngineTypes();
await bundleScripts(OUT_DIR, {
  entryPoints: ["index", "node", "remark"].map((name) => `www/package/${name}.ts`),
  external: ["node:*"],
  minify: false,
});
await bundleScripts(OUT_DIR, { entryPoints: ["www/package/element.ts"] });

async function writeManifest(version: string | undefined): Promise<void> {
  const { name, ...rest } = JSON.parse(await readFile(`${OUT_DIR}/package.json`, "utf8"));
  rest.exports["./engine.wasm"] = `./${await wasmFileName("robots-js")}`;
  await writeFile(`${OUT_DIR}/package.json`, JSON.stringify({ name, version, ...rest }, null, 2));
}

/** wasm-bindgen's declarations, less its start-up and disposal, which need DOM and ESNext types. */
async function writeEngineTypes(): Promise<void> {
  const generated = await readFile(`${BINDINGS_DIR}/robots-js.d.ts`, "utf8");
  const types = generated
    .replace(/export type InitInput.*/s, "")
    .replace(/.*Symbol\.dispose.*\n/g, "");
  await writeFile(`${OUT_DIR}/robots-js.d.ts`, types);
}
