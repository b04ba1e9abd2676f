// Projects outside the checkout that use the archives of `cargo xtask package` as a user would.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

export class Project {
  readonly dir = mkdtempSync(resolve(tmpdir(), "robots-playground-"));
  #nodeFlags: string[] = [];

  /** Installs the npm tarball. */
  install() {
    this.write("package.json", '{ "type": "module" }');
    this.run("npm", "install", "--offline", "--no-audit", "--no-fund", artifact(".tgz"));
    return this;
  }

  /** Limits the heap and the wasm memory of `evaluate`, each to this size. */
  capMemory(mebibytes: number) {
    this.#nodeFlags = [
      `--max-old-space-size=${mebibytes}`,
      `--wasm-max-mem-pages=${mebibytes * 16}`,
    ];
    return this;
  }

  /** Unpacks the site archive into a folder of the project. */
  unpackSite(folder: string) {
    mkdirSync(this.path(folder), { recursive: true });
    this.run("tar", "-xzf", artifact(".tar.gz"), "-C", folder);
    return this;
  }

  path(relative: string) {
    return resolve(this.dir, relative);
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(this.path(name), content);
  }

  /** Returns what the program prints. The time limit catches a hang. */
  run(program: string, ...values: string[]) {
    try {
      const options = { cwd: this.dir, encoding: "utf8", stdio: "pipe", timeout: 600_000 } as const;
      return execFileSync(program, values, options);
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Runs a function in a Node of its own, with the package's `Robots`, and returns its value. */
  evaluate<T>(work: (Robots) => T): T {
    const script = `import { load } from "robots-playground";
      console.log(JSON.stringify(await (${work})((await load()).Robots)));`;
    this.write("script.js", script);
    return JSON.parse(this.run(process.execPath, ...this.#nodeFlags, "script.js"));
  }

  /** Type-checks a source file against the package, with Node's globals or the browser's. */
  compile(source: string, platform: "node" | "dom" = "node") {
    this.write("use.ts", source);
    const globals =
      platform === "node"
        ? ["--lib", "es2022", "--types", "node", "--typeRoots", resolve("node_modules/@types")]
        : ["--lib", "es2022,dom"];
    this.run(tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", ...globals, "use.ts");
  }

  remove() {
    rmSync(this.dir, { recursive: true, force: true });
  }
}

/** A program among the checkout's npm packages. */
export function tool(name: string) {
  return resolve("node_modules/.bin", name);
}

export function artifact(ending: string) {
  const name = readdirSync("target/artifacts").find((name) => name.endsWith(ending));
  if (!name) throw new Error(`no ${ending} in target/artifacts: run \`cargo xtask package\``);
  return resolve("target/artifacts", name);
}
