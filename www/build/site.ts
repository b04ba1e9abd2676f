// Bundles www/ into the site: as Trunk's last step, or straight into dist/ by `npm run bundle`.

import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { bundleScripts, bundleStyles } from "./bundle";
import { collectBindings } from "./wasm";

const SCRIPTS = ["site", "worker", "embed", "frame"].map((name) => `www/src/${name}.ts`);
const STYLES = ["site", "article", "frame"].map((name) => `www/styles/${name}.css`);

const stagingDir = process.env.TRUNK_STAGING_DIR;
const outDir = stagingDir ?? "dist";

if (stagingDir) await collectBindings(stagingDir);
if (existsSync("www/public")) await cp("www/public", outDir, { recursive: true });
await bundleStyles({ entryPoints: STYLES.filter(existsSync), outdir: outDir });
await bundleScripts(outDir, {
  entryPoints: SCRIPTS.filter(existsSync),
  minify: process.env.TRUNK_PROFILE === "release",
});
