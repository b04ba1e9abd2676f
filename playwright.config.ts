import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `cargo xtask test` sets CHROMIUM; a bare `playwright test` looks on PATH. */
const chromium =
  process.env.CHROMIUM ??
  process.env.PATH?.split(delimiter)
    .map((dir) => join(dir, "chromium"))
    .find(existsSync);

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "site", testIgnore: ["**/tests/package/**", "**/tests/hosts/**"] },
    { name: "package", testMatch: ["**/tests/package/*.spec.ts", "**/tests/hosts/*.spec.ts"] },
  ],
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Tests wait on conditions, so these limits only matter on a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium },
  },
});
