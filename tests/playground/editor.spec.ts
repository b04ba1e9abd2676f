import type { Route } from "@playwright/test";
import { expect, test } from "../harness";
import { Playground } from "../support/playground";

const bytes = (text: string) => Buffer.from(text, "latin1");
const MIXED = "User-agent: *\r\n# caf\xE9\rDisallow: /a\nAllow: /b\r\n";

test("one key changes one byte, whatever the line ends and encoding", async ({ page }) => {
  const site = await Playground.open(page, { robots: "" });
  await site.openFile(bytes(MIXED));
  await site.expectVerdict("Blocked");
  await site.robots.focus();
  await site.press("ControlOrMeta+Home", "ArrowDown", "End", "x");
  expect(await site.download()).toEqual(bytes(MIXED.replace("\xE9", "\xE9x")));
});

test("undo brings back the exact bytes, even after a visit to another view", async ({ page }) => {
  const site = await Playground.open(page, { robots: "" });
  await site.openFile(bytes(MIXED));
  await site.expectVerdict("Blocked");
  await site.robots.focus();
  await site.press("ControlOrMeta+a", "x");
  await site.expectVerdict("Allowed");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.goBack();
  await site.robots.press("ControlOrMeta+z");
  expect(await site.download()).toEqual(bytes(MIXED));
  await site.robots.press("ControlOrMeta+Shift+z");
  expect(String(await site.download())).toBe("x");
});

test("the textarea answers until CodeMirror takes its focus and selection", async ({ page }) => {
  const held = new Promise<Route>((resolve) => page.route(/editor-/, resolve));
  await page.goto("./");
  const site = new Playground(page);
  await site.openFile(bytes(MIXED));
  await expect(site.robots).toHaveValue(/caf/);
  await site.url.fill("/a");
  await site.robots.focus();
  await site.press("ControlOrMeta+Home", "ArrowDown", "ArrowDown", "End", "x");
  await site.expectVerdict("Allowed");
  await site.press("Shift+ArrowLeft");
  await (await held).continue();
  await expect(page.locator(".cm-content").first()).toBeFocused();
  await site.press("y");
  expect(await site.download()).toEqual(bytes(MIXED.replace("/a", "/ay")));
});

test("lines show the chosen group, the deciding rule and what is skipped", async ({ page }) => {
  const robots = "User-agent: *\nDisallow: /\n\nUser-agent: Googlebot\nDisallow: /a*b # why";
  const site = await Playground.open(page, { robots, url: "/ab" });
  await expect(site.robots.locator(".line-skipped")).toHaveText(["User-agent: *", "Disallow: /"]);
  await expect(site.robots.locator(".line-chosen")).toHaveText([/Googlebot/, /a\*b/]);
  await expect(site.robots.locator(".line-decides")).toHaveAttribute("data-badge", "decides");
  await expect(site.robots.locator(".line-decides .syntax-operator")).toHaveText("*");
  await expect(site.robots.locator(".syntax-comment")).toHaveText("# why");
  await site.crawler.fill("bingbot");
  await expect(site.robots.locator(".line-decides")).toHaveText("Disallow: /");
});

test("a line reference leads to its line, far down a long file", async ({ page }) => {
  const site = await Playground.open(page, { robots: "" });
  await site.openFile(`User-agent: *\n${"Disallow: /filler\n".repeat(9000)}Disallow: /a\n`);
  await site.verdict.getByRole("link", { name: "line 9002" }).click();
  await expect(site.robots.locator(".line-decides")).toBeInViewport();
  await site.press("#");
  await site.expectVerdict("Allowed");
});

test("a file dropped on the editor, or anywhere else, replaces the text", async ({ page }) => {
  const site = await Playground.open(page, { robots: "" });
  for (const [target, text] of [
    [site.robots, "User-agent: *\r\nDisallow: /"],
    [site.verdict, "User-agent: *\rAllow: /"],
  ] as const) {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "robots.txt"));
      return transfer;
    }, text);
    await target.dispatchEvent("drop", { dataTransfer });
    await site.expectVerdict(text.includes("Allow") ? "Allowed" : "Blocked");
    expect(String(await site.download())).toBe(text);
  }
});

test("a long file scrolls to the deciding line, but never under the user's hands", async ({
  page,
}) => {
  const rules = Array.from({ length: 600 }, (_, at) => `Disallow: /${at}/`);
  const robots = ["User-agent: *", ...rules].join("\n");
  const site = await Playground.open(page, { robots, url: "/400/" });
  const line = (text: string) => page.locator(".cm-line", { hasText: text });
  await expect(line("Disallow: /400/")).toBeInViewport();
  await site.url.fill("/90/");
  await expect(line("Disallow: /90/")).toBeInViewport();
  await expect(site.url).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await site.robots.press("ControlOrMeta+End");
  await page.keyboard.type("\nAllow: /90/$");
  await site.expectVerdict("Allowed");
  await page.keyboard.type("x");
  await site.expectVerdict("Blocked");
  await expect(line("Allow: /90/$x")).toBeInViewport();
});
