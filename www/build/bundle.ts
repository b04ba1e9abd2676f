// The esbuild settings that the site and the npm package share.

import { type BuildOptions, build, type Plugin } from "esbuild";
import { wasmModules } from "./wasm";

/** The oldest browsers with adopted style sheets, wasm SIMD and module workers. */
const TARGET = ["chrome111", "firefox114", "safari16.4", "node20"];

/** Bundles scripts flat into `outDir`; each `import()` becomes a file of its own. */
export async function bundleScripts(outDir: string, options: BuildOptions): Promise<void> {
  await build({
    outdir: outDir,
    bundle: true,
    format: "esm",
    splitting: true,
    minify: true,
    target: TARGET,
    entryNames: "[name]",
    plugins: [wasmModules(outDir), stylesAsText],
    ...options,
  });
}

export async function bundleStyles(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ bundle: true, minify: true, target: TARGET, ...options });
  return outputFiles?.[0]?.text ?? "";
}

/** A script that imports a style sheet gets its text, to adopt in a shadow root. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyles({ entryPoints: [path], write: false }),
      loader: "text",
    }));
  },
};
