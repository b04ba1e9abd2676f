// Pages of other sites that embed the widget.

import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { test as base } from "../harness";
import { host } from "../harness/server";

export { expect, expectAccessible, expectFitsPhone } from "../harness";

export const FILE = "User-agent: Slurp\nCrawl-delay: 5\nDisallow: /cgi-bin/";
export const LOADER = '<script type="module" src="playground/embed.js"></script>';

export function markup(attributes = "", file = FILE) {
  const all = `${attributes} crawler="Slurp" url="/cgi-bin/run"`;
  return `<robots-playground ${all}><pre>${file}</pre></robots-playground>`;
}

/** A folder with the built site in `playground/`, served with the strict CSP and with no header. */
class Hosts {
  readonly dir = mkdtempSync(join(tmpdir(), "robots-host-"));
  strict: Awaited<ReturnType<typeof host>>;
  plain: Awaited<ReturnType<typeof host>>;

  async start() {
    symlinkSync(resolve("dist"), join(this.dir, "playground"), "junction");
    this.strict = await host(this.dir);
    this.plain = await host(this.dir, "--plain");
  }

  write(body: string, head: string, css: string) {
    const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
      <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <link rel="stylesheet" href="host.css">${head}<main><h1>Host</h1>${body}</main>`;
    writeFileSync(join(this.dir, "index.html"), page);
    writeFileSync(join(this.dir, "host.css"), `:root { color-scheme: light dark } ${css}`);
  }

  stop() {
    this.strict.stop();
    this.plain.stop();
    rmSync(this.dir, { recursive: true });
  }
}

type Visit = (
  body: string,
  options?: { head?: string; css?: string; server?: "strict" | "plain" },
) => Promise<void>;

export const test = base.extend<{ visit: Visit }, { hosts: Hosts }>({
  hosts: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for fixtures.
    async ({}, use) => {
      const hosts = new Hosts();
      await hosts.start();
      await use(hosts);
      hosts.stop();
    },
    { scope: "worker" },
  ],

  visit: ({ page, hosts, guard }, use) =>
    use(async (body, { head = LOADER, css = "", server = "strict" } = {}) => {
      hosts.write(body, head, css);
      guard.allowOrigin(hosts[server].url);
      await page.goto(hosts[server].url);
    }),
});

export function parts(scope: Page | Locator) {
  return {
    verdict: scope.getByRole("status", { name: "Verdict" }),
    file: scope.getByRole("textbox", { name: "robots.txt" }),
    /** The file's editor, once CodeMirror has taken the textarea's place. */
    richFile: scope.locator(".cm-content").first(),
    url: scope.getByRole("textbox", { name: "URL", exact: true }),
    crawler: scope.getByRole("combobox", { name: "Crawler" }),
    tags: scope.getByRole("textbox", { name: "Meta tags or page HTML" }),
    button: (name: string) => scope.getByRole("button", { name, exact: true }),
    fullLink: scope.getByRole("link", { name: "Open in the full playground" }),
    box: scope.locator(".widget"),
  };
}
