import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";

const ROBOTS = "User-agent: *\nDisallow: /old/\n";

async function openCompare(page: Page, robots = ROBOTS) {
  await page.goto(
    `./#robots=${encodeURIComponent(robots)}&crawler=Googlebot&url=/news&view=compare`,
  );
  const editor = page.getByRole("textbox", { name: "robots.txt" });
  return {
    editor,
    headline: page.getByRole("status", { name: "Comparison" }),
    pins: page.getByRole("status", { name: "Pins" }),
    sections: page.locator(".compare-section"),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    takeBaseline: () => page.getByRole("button", { name: "Use the current file" }).press("Enter"),
    async append(text: string) {
      await editor.press("ControlOrMeta+End");
      await page.keyboard.insertText(text);
    },
    async saved(name: string) {
      const download = page.waitForEvent("download");
      await page.getByRole("button", { name }).click();
      return readFile(await (await download).path(), "utf8");
    },
  };
}

/** No worker starts until the returned function is called. */
async function holdWorker(page: Page) {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route("**/worker.js", async (route) => {
    await held;
    await route.fallback();
  });
  return release;
}

const upload = (text: string) => ({
  name: "a.txt",
  mimeType: "text/plain",
  buffer: Buffer.from(text, "latin1"),
});

test("one key takes the baseline, and then each edit shows its effect", async ({ page }) => {
  const view = await openCompare(page);
  await expectAccessible(page);
  await view.takeBaseline();
  await expect(view.headline).toContainText("No change. Proved");
  await view.append("Disallow: /old/deeper\n");
  await view.append("Disallow: /*.pdf$\nSitemap: https://a.test/s.xml\n");
  await expect(view.headline).toContainText("1 kind of URL newly blocked");
  await expect(view.sections).toHaveText([
    /Newly blocked for every crawler.*\/example\.pdf.*Blocked by line 4/,
    /Settings.*Sitemap.*None.*s\.xml/,
  ]);
  await expect(page.getByText("about 24 hours")).toBeVisible();
  await view.button("/example.pdf").click();
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("Blocked");
});

test("an opened old file is compared, newly blocked first, and saved as Markdown", async ({
  page,
}) => {
  const view = await openCompare(
    page,
    "User-agent: *\nDisallow: /<img>\n\nUser-agent: GPTBot\nDisallow: /\n",
  );
  await page.getByLabel("Open the old file").setInputFiles(upload(ROBOTS));
  await expect(view.sections).toHaveText([
    /Newly blocked/,
    /Newly blocked/,
    /Newly blocked for GPTBot/,
    /Newly allowed/,
  ]);
  await expect(page.locator(".compare-answer img")).toHaveCount(0);
  expect(await view.saved("Save Markdown")).toContain(
    "| `/old/` | Blocked by line 2, `Disallow: /old/` |",
  );
  await expectAccessible(page);
  await expectFitsPhone(page);
  await view.button("Swap").click();
  await expect(view.sections.first()).toContainText(/Newly blocked.*\/old\//);
});

test("the URL list's flips are shown", async ({ page }) => {
  const view = await openCompare(page);
  await view.takeBaseline();
  await view.append("Disallow: /shop/\n");
  await page.getByRole("link", { name: "add a list or a sitemap" }).click();
  await page
    .getByRole("textbox", { name: "Addresses to check" })
    .fill("https://a.test/shop/1\nhttps://a.test/b");
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await expect(page.getByRole("status", { name: "Listed URLs" })).toContainText(
    "Of 2 URLs in the list: 1 newly blocked",
  );
  await expect(view.sections.last()).toContainText("https://a.test/shop/1");
});

test("a list that cannot be read spares the comparison", async ({ page }) => {
  const release = await holdWorker(page);
  const view = await openCompare(page);
  await view.takeBaseline();
  await view.append("Disallow: /checkout/\n");
  await page.getByRole("link", { name: "URL list" }).click();
  await page.getByLabel("Open a list").setInputFiles(upload("\x1F\x8B\x08 cut short"));
  await expect(page.getByText("a.txt")).toBeVisible();
  await page.getByRole("link", { name: "Compare" }).click();
  release();
  await expect(page.getByRole("status", { name: "Listed URLs" })).toContainText(
    /could not be read.*gzip/,
  );
  await expect(view.button("/checkout/")).toBeVisible();
  await expect(page.getByRole("link", { name: "Check" })).toHaveCount(1);
});

test("a pin turns red when an edit breaks it, and downloads for CI", async ({ page }) => {
  const view = await openCompare(page);
  await view.button("Pin this verdict").press("Enter");
  await expect(view.pins).toContainText("Passed: 1 expectation");
  await view.append("Disallow: /n");
  await expect(view.pins).toContainText("Failed: 1 of 1");
  await expect(page.locator(".pins > .tone-no")).toContainText(
    /Googlebot may fetch \/news.*Blocked by line 3/,
  );
  expect(await view.saved("Download expectations")).toBe("allow Googlebot /news\n");
  await expectAccessible(page);
  await expectFitsPhone(page);
  await expect(view.pins).toBeInViewport();
});

test("an expectations file opens, names its bad line, and loses only what is unpinned", async ({
  page,
}) => {
  const view = await openCompare(page);
  await page
    .getByLabel("Open expectations")
    .setInputFiles(upload("# Ours\r\nblock Slurp /old/\r\nallow Slurp /\r\nwhat\r\n"));
  await expect(view.pins).toContainText("1 line could not be read");
  await page.getByRole("button", { name: "Unpin line 2" }).click();
  await expect(page.locator(".pins > li")).toHaveCount(1);
  expect(await view.saved("Download expectations")).toBe("# Ours\r\nallow Slurp /\r\nwhat\r\n");
});

test("a comparison that has not answered can be cancelled and run again", async ({ page }) => {
  const release = await holdWorker(page);
  const view = await openCompare(page);
  await view.takeBaseline();
  await view.button("Cancel").click();
  release();
  await view.button("Run again").click();
  await expect(view.headline).toContainText("No change");
});
