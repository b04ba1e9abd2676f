// What the browser benchmarks share.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { tsImport } from "tsx/esm/api";

export const { host: serve } = await tsImport("../../tests/harness/server.ts", import.meta.url);

export function launch() {
  const onPath = () => execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
}

/** Opens a file in the site's first editor (robots.txt) or second (the page), and returns that. */
export async function openFile(page, position, buffer) {
  const editor = page.locator(".cm-content").nth(position);
  await editor.waitFor();
  const opener = page.locator("input[type=file]").nth(position);
  await opener.setInputFiles({ name: "file", mimeType: "text/plain", buffer });
  return editor;
}
