// What every browser test starts from: dist/ under a sub-path and the strict CSP, and a guard.

import { test as base } from "@playwright/test";
import { Guard } from "./guard";
import { host } from "./server";

export { expect } from "@playwright/test";
export { expectAccessible, expectFitsPhone } from "./usability";

export const test = base.extend<{ guard: Guard }, { siteUrl: string }>({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for fixtures.
    async ({}, use) => {
      const server = await host("dist", "--under", "/tools/robots/");
      await use(server.url);
      server.stop();
    },
    { scope: "worker", timeout: 300_000 },
  ],

  baseURL: ({ siteUrl }, use) => use(siteUrl),

  guard: [
    async ({ context, siteUrl }, use) => {
      const guard = new Guard(context);
      guard.allowOrigin(siteUrl);
      await use(guard);
      guard.expectNoProblem();
    },
    { auto: true },
  ],
});
