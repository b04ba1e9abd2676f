import { randomBytes } from "node:crypto";
import type { Page } from "@playwright/test";
import { Playground } from "../support/playground";
import { expect, expectAccessible, expectFitsPhone, FILE, parts, test } from "./host";

const QUESTION = `./#robots=${encodeURIComponent(FILE)}&crawler=Slurp&url=%2Fcgi-bin%2Frun`;

async function openDialog(page: Page, address = QUESTION) {
  await page.goto(address);
  await page.getByRole("button", { name: "Embed", exact: true }).press("Enter");
  const dialog = page.getByRole("dialog", { name: "Embed in another page" });
  const snippet = (name: string) => dialog.getByRole("textbox", { name: `${name} snippet` });
  return { dialog, snippet, preview: parts(dialog) };
}

test("both snippets, pasted into a page, show what the preview showed", async ({ page, visit }) => {
  const { dialog, snippet, preview } = await openDialog(page);
  await expect(preview.verdict).toContainText("Blocked");
  await preview.url.fill("/news");
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByLabel("Read-only").check();
  await expect(preview.url).not.toBeEditable();

  const pasted = (await snippet("Element").inputValue()) + (await snippet("Iframe").inputValue());
  await visit(pasted, { server: "plain", head: "" });
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const widget of [parts(page), parts(page.frameLocator("iframe").locator("body"))]) {
    await expect(widget.verdict).toContainText(/Allowed.*Slurp/);
    await expect(widget.url).toHaveValue("/news");
    await expect(widget.url).not.toBeEditable();
    await expect(widget.box).toHaveCSS("color-scheme", "dark");
  }
});

test("copies a snippet, and closes with the user's work untouched", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { dialog, snippet, preview } = await openDialog(page);
  await preview.url.fill("/news");
  await preview.button("Copy element").click();
  await expect(dialog.getByText("Copied")).toBeVisible();
  await expect(snippet("Element")).toHaveValue(
    await page.evaluate("navigator.clipboard.readText()"),
  );

  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(parts(page).button("Embed")).toBeFocused();
  await expect(parts(page).url).toHaveValue("/cgi-bin/run");
  await page.keyboard.press("Enter");
  await expect(preview.url).toHaveValue("/cgi-bin/run");
});

test("passes axe in both themes and fits a phone", async ({ page }) => {
  const { dialog, preview } = await openDialog(page);
  await preview.richFile.waitFor();
  await expectAccessible(page);
  await expectFitsPhone(page);
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("a file too large for a snippet is refused in words", async ({ page }) => {
  await page.goto("./");
  const buffer = Buffer.from(randomBytes(900_000).toString("base64").replace(/.{60}/g, "$&\n#"));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "robots.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("20,001 lines")).toBeVisible();
  await parts(page).button("Embed").click();
  await expect(page.getByRole("dialog")).toContainText("too large to embed");
  await expect(page.getByRole("textbox", { name: "snippet" })).toHaveCount(0);
});

test("a long file leaves the Copy buttons in sight", async ({ page }) => {
  await page.goto(`./#robots=${encodeURIComponent("Disallow: /a\n".repeat(50))}`);
  await page.getByRole("button", { name: "Embed" }).click();
  await expect(page.getByRole("dialog").locator(".cm-content")).toBeVisible();
  await expect(page.getByRole("button", { name: "Copy element" })).toBeInViewport({ ratio: 1 });
});

test("Escape closes the crawler list alone, and edits outlive the dialog", async ({ page }) => {
  const { dialog, preview } = await openDialog(page);
  await preview.richFile.fill("# edited");
  await preview.crawler.click();
  await page.keyboard.press("Escape");
  await expect(dialog.getByRole("listbox")).toBeHidden();
  await expect(dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await parts(page).button("Embed").click();
  await preview.button("Restore your last edits").click();
  await expect(preview.file).toHaveText("# edited");
});

test("a file dropped on the preview goes there, and not behind the dialog", async ({ page }) => {
  const { dialog, preview } = await openDialog(page);
  const site = new Playground(page);
  await site.drop(dialog.getByRole("heading"), "a.txt", "User-agent: *\nDisallow: /beside");
  await site.drop(preview.richFile, "b.txt", "User-agent: *\nDisallow: /dropped");
  await expect(preview.file).toContainText("/dropped");
  await preview.button("Close").click();
  await expect(site.robots).toContainText("/cgi-bin/");
});
