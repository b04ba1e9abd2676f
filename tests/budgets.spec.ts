// The download budgets, in bytes of Brotli, on the files that the browser really needs.

import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, markup, parts, test } from "./embed/host";

const FIRST_VERDICT = 300_000;
const EDITOR = 100_000;
const LOADER = 3_000;

test.describe("downloads", { tag: "@release" }, () => {
  test("the site's first verdict, then its editor", async ({ page }) => {
    const downloads = await watchDownloads(page);
    await page.goto("./");
    await parts(page).richFile.waitFor();
    expectWithin(FIRST_VERDICT, await downloads.beforeVerdict());
    const all = await downloads.all();
    expectWithin(
      EDITOR,
      all.filter(({ name }) => name.startsWith("editor")),
    );
  });

  test("a widget's first verdict", async ({ page, visit }) => {
    const downloads = await watchDownloads(page);
    await visit(markup());
    await parts(page).richFile.waitFor();
    expectWithin(FIRST_VERDICT, await downloads.beforeVerdict());
    expect((await downloads.all()).filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
  });

  test("a widget that is off screen", async ({ page, visit }) => {
    const downloads = await watchDownloads(page);
    await visit(markup(), { css: "robots-playground { margin-top: 3000px }" });
    await page.waitForLoadState("networkidle");
    expectWithin(
      LOADER,
      (await downloads.all()).filter(({ url }) => url.includes("/playground/")),
    );
  });
});

/** `beforeVerdict` has every file that had arrived when a verdict first entered the page. */
async function watchDownloads(page: Page) {
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      new MutationObserver(() => {
        const verdict = root.querySelector("[aria-label=Verdict]")?.textContent;
        if (/Allowed|Blocked/.test(verdict)) window.verdictTime ??= performance.now();
      }).observe(root, { childList: true, subtree: true });
      return root;
    };
  });
  const weigh = async (until: number) => {
    const urls = await page.evaluate(
      (until) =>
        ["navigation", "resource"]
          .flatMap((type) => performance.getEntriesByType(type))
          .filter((entry) => entry.responseEnd <= until)
          .map((entry) => entry.name),
      until,
    );
    return Promise.all(
      urls.map(async (url) => {
        const body = await (await page.request.get(url)).body();
        return { url, name: url.split("/").at(-1), bytes: brotliCompressSync(body).length };
      }),
    );
  };
  return {
    all: () => weigh(Number.MAX_VALUE),
    beforeVerdict: async () => weigh(await page.evaluate("verdictTime")),
  };
}

function expectWithin(budget: number, files: { name: string; bytes: number }[]) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const bill = files.map(({ name, bytes }) => `${name || "page"} ${bytes}`).join(", ");
  console.log(`${total} of ${budget} bytes: ${bill}`);
  expect(total).toBeGreaterThan(0);
  expect(total, bill).toBeLessThanOrEqual(budget);
}
