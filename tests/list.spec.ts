import { readFile } from "node:fs/promises";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";
import { openList } from "./support/list";

const URLS = `https://a.test/shop/lamps
https://a.test/shop/old/1?ref=a
https://a.test/shop/old/1?ref=b
=1+<img src=x>
https://b.test/shop/
https://a.test/blog/`;

test("pasted rows are judged, and those without a verdict are set apart", async ({ page }) => {
  const list = await openList(page);
  await list.editor.fill(URLS);
  await expect(list.counts).toContainText("Googlebot: 2 blocked and 2 allowed, of 4 URLs.");
  await expect(list.counts).toContainText("Row 4, =1+<img src=x>, is not a URL");
  await expect(list.rows.nth(3)).toHaveText("4=1+<img src=x>! Not a URL");
  await expect(list.rows.nth(4)).toContainText("Another site");

  await page.getByLabel("This robots.txt belongs to").selectOption("https://b.test");
  await expect(list.counts).toContainText("1 blocked and 0 allowed, of 1 URL.");
});

test("an edit to robots.txt changes the table", async ({ page }) => {
  const list = await openList(page);
  await list.editor.fill("/blog/");
  await expect(list.rows).toContainText("Allowed");
  await page.getByRole("textbox", { name: "robots.txt" }).press("ControlOrMeta+End");
  await page.keyboard.insertText("Disallow: /b");
  await expect(list.rows).toContainText("Blocked · line 6");
});

test("rows are filtered, searched and sorted across several crawlers", async ({ page }) => {
  const list = await openList(page);
  await list.editor.fill(URLS);
  await page.getByLabel("Add another").selectOption("Slurp");
  await list.button("Crawlers differ 1").click();
  await expect(list.rows).toHaveText([/lamps✓ Allowed · line 4✕ Blocked, probably · line 3$/]);

  await list.button("All 6").click();
  await page.getByRole("searchbox").fill("REF=");
  await list.button("URL").click();
  await list.button("URL").click();
  await expect(list.rows).toHaveText([/ref=b/, /ref=a/]);

  await list.button("Remove Slurp").click();
  await expect(list.scroller.getByRole("columnheader")).toHaveCount(3);
});

test("the keyboard opens a row's explanation, and the list outlasts a visit to Check", async ({
  page,
}) => {
  const list = await openList(page);
  await list.open("urls.txt", URLS);
  await expect(list.rows).toHaveCount(6);
  await page.getByRole("searchbox").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(list.explanation).toContainText("may not fetch this URL, because of line 3");
  await expect(list.explanation).toContainText("Yandex takes this URL for /shop/old/1,");

  await list.button("Open in Check").click();
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("Blocked");
  await page.getByRole("link", { name: "URL list" }).click();
  await list.rows.nth(3).click();
  await expect(list.explanation).toContainText("Start a URL with https://");
});

test("folders, rules and dynamic URLs unfold, accessibly and on a phone", async ({ page }) => {
  const list = await openList(page);
  await expectAccessible(page);
  await list.editor.fill(URLS);
  await list.rows.first().click();
  const rowsOf = async (title: string, table: string) => {
    await page.locator("summary", { hasText: title }).click();
    return page.getByRole("group", { name: table, exact: true }).locator("tbody tr");
  };

  const folders = await rowsOf("Folders", "Folders");
  await list.button("shop/").click();
  await expect(folders).toHaveText(["/4250%", "shop/3267%", "old/22100%", "blog/100%"]);

  const rules = await rowsOf("How many URLs", "Rules");
  await expect(rules.first()).toHaveText("Disallow: /shop/Line 32 blocked");

  await (await rowsOf("Dynamic URLs", "Parameters")).getByRole("checkbox", { name: "ref" }).check();
  await expect(page.getByText("4 distinct URLs would fold into 3")).toBeVisible();
  await expect(page.getByText("Disallow: /*&ref=")).toBeVisible();
  await expect(page.getByText("leaves 3 of 4 distinct URLs")).toBeVisible();

  await expectAccessible(page);
  await expectFitsPhone(page);
});

test("each export has the rows on show, with a formula kept as text", async ({ page }) => {
  const list = await openList(page, { crawler: "Slurp" });
  await list.editor.fill(URLS);
  const exported = async (format: string) => {
    const download = page.waitForEvent("download");
    await list.button(format).click();
    return readFile(await (await download).path(), "utf8");
  };
  expect(await exported("CSV")).toContain("\n,'=1+<img src=x>,");
  await list.button("In doubt 1").click();
  expect(JSON.parse(await exported("JSON"))).toMatchObject([{ allowed: false, assumed: true }]);
  expect(await exported("Markdown")).toContain("/shop/lamps` | Blocked, probably | 3 |");
});

test("the pasted page's links become the list", async ({ page }) => {
  const html = 'See <a href="old">this</a> and <a href="/blog/">that</a>';
  const list = await openList(page, { url: "https://a.test/shop/", html });
  await list.button("Use the page’s links").click();
  await expect(list.rows).toHaveText([/\/shop\/old✕ Blocked/, /\/blog\/✓ Allowed/]);
});

test("the status of robots.txt applies here too, and shows", async ({ page }) => {
  const list = await openList(page, { status: "503" });
  await list.editor.fill("/blog/");
  await expect(list.rows).toContainText("Blocked");
  await list.button("Remove Status of robots.txt: 503").click();
  await expect(list.rows).toContainText("Allowed");
});
