// Splits a release build of the app in two; crates/app/src/extras.rs says what goes where.

import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { join } from "node:path";

const SPLIT_DIR = "target/split";

/** Replaces Trunk's bindings of the whole app by those of its first part, and adds the second. */
export async function splitApp(bindingsDir: string): Promise<void> {
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const whole = join(target, "wasm32-unknown-unknown/wasm-small/robots_app.wasm");
  run("cargo", "run --quiet --package robots-split --", whole, SPLIT_DIR);
  // wasm-opt is left out: it makes the files smaller, but not once they are compressed.
  run(
    "wasm-bindgen",
    "--target web --keep-lld-exports --remove-name-section --out-name robots-app --out-dir",
    bindingsDir,
    join(SPLIT_DIR, "main.wasm"),
  );
  await cp(join(SPLIT_DIR, "extras.wasm"), join(bindingsDir, "robots-app-extras_bg.wasm"));
  // The splitter's own loader knows neither the file's final name nor when to fetch it.
  await cp("www/build/extras-loader.js", join(bindingsDir, "__wasm_split.js"));
}

function run(program: string, options: string, ...paths: string[]): void {
  execFileSync(program, [...options.split(" "), ...paths], { stdio: "inherit" });
}
