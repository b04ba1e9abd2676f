// Bundles www/ into the site: as Trunk's last step, or straight into dist/ by `npm run bundle`.

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundleScripts, bundleStyles } from "./bundle";
import { collectBindings, wasmFileName } from "./wasm";

const SCRIPTS = ["site", "worker", "embed", "frame"].map((name) => `www/src/${name}.ts`);
const STYLES = ["site", "article", "frame"].map((name) => `www/styles/${name}.css`);

const stagingDir = process.env.TRUNK_STAGING_DIR;
const outDir = stagingDir ?? "dist";

if (stagingDir) {
  await collectBindings(stagingDir);
  await preloadApp(join(stagingDir, "index.html"));
}
await cp("www/public", outDir, { recursive: true });
await bundleStyles({ entryPoints: STYLES, outdir: outDir });
await bundleScripts(outDir, {
  entryPoints: SCRIPTS,
  minify: process.env.TRUNK_PROFILE === "release",
});

/** Trunk leaves the app's link in the page. As a preload, it starts the largest download first. */
async function preloadApp(page: string): Promise<void> {
  const file = await wasmFileName("robots-app");
  const preload = `<link rel="preload" href="${file}" as="fetch" crossorigin>`;
  await writeFile(
    page,
    (await readFile(page, "utf8")).replace(/<link\s+data-trunk[^>]*>/, preload),
  );
}
