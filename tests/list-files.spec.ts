import { gzipSync } from "node:zlib";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";
import { manyUrls, openList } from "./support/list";
import { Playground } from "./support/playground";

const LOG = ["00 /robots.txt", "01 /shop/a", "02 /blog/"]
  .map((request) => request.split(" "))
  .map(
    ([second, path]) =>
      `192.0.2.1 - - [01/Mar/2024:10:00:${second} +0000] "GET ${path} HTTP/1.1" 200 9 "-" "Yahoo! Slurp"`,
  )
  .join("\n");

test("a UTF-16 sheet is read from its URL column, or from another", async ({ page }) => {
  const list = await openList(page);
  const sheet = "\uFEFFLinks\r\n\r\nSource;Address\r\n/blog/;/shop/é\r\n";
  await list.open("links.csv", Buffer.from(sheet, "utf16le"));
  await expect(list.rows).toHaveText(["4/shop/é✕ Blocked · line 3"]);
  await page.getByLabel("Column").selectOption("Source");
  await expect(list.rows).toHaveText(["4/blog/✓ Allowed"]);
});

test("a dropped, gzipped sitemap has its blocked URLs called out", async ({ page }) => {
  const list = await openList(page);
  const bytes = [...gzipSync("<urlset><url><loc>https://a.test/shop/</loc></url></urlset>")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "sitemap.xml.gz"));
    return transfer;
  }, bytes);
  await page.getByText("Test a whole site").dispatchEvent("drop", { dataTransfer });
  await expect(list.counts).toContainText("it lists 1 URL that Googlebot may not fetch");
});

test("a log gives the crawlers' table", async ({ page }) => {
  const list = await openList(page);
  await list.open("access.log.gz", gzipSync(LOG));
  await expect(list.counts).toContainText("which anyone can forge");
  const rows = (name: string) => page.getByRole("group", { name }).locator("tbody tr");
  await expect(rows("Crawlers that came")).toHaveText([/^Slurp3Yes, once125 s.*1 or more$/]);
  await expect(rows("Forbidden requests")).toHaveText(["/shop/aSlurp1Blocked · line 3"]);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test("a log given to the robots.txt editor goes to the log table instead", async ({ page }) => {
  const list = await openList(page, { view: "check" });
  await page.getByText("Test any page in one click").waitFor();
  const file = { name: "access", mimeType: "text/plain", buffer: Buffer.from(LOG) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(list.counts).toContainText("The file forbids 1 of them.");
});

test("a pasted log is in no draft, though a pasted list is", async ({ page }) => {
  const list = await openList(page);
  const drafts = () => new Playground(page).stored();
  await list.editor.fill("/kept");
  await expect.poll(drafts).toContain("/kept");
  await list.editor.fill(LOG);
  await expect(list.counts).toContainText("1 crawler made 3");
  await expect.poll(drafts).not.toContain("/kept");
  expect(await drafts()).not.toContain("192.0.2.1");
});

test("a file past a limit is refused, and the earlier list stays", async ({ page }) => {
  test.slow();
  const list = await openList(page);
  await list.open("earlier.txt", "/shop/earlier");
  await expect(list.rows).toContainText("/shop/earlier");
  const refused = {
    "limit of 256 MiB": Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(1 << 20, "/a\n")))),
    "limit of 1,000,000 URLs": "/a\n".repeat(1_000_001),
    "nested deeper": `<urlset>${"<a>".repeat(100_000)}`,
    "Excel workbook": "PK\x03\x04",
  };
  for (const [cause, content] of Object.entries(refused)) {
    await list.open("refused", content);
    await expect(page.getByText(cause)).toBeVisible({ timeout: 120_000 });
    await expect(list.rows).toContainText("/shop/earlier");
  }
});

test("a long paste is taken as a file, of which only a window is drawn", async ({ page }) => {
  const list = await openList(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), manyUrls(100_000));
  await list.editor.press("ControlOrMeta+v");
  await expect(list.counts).toContainText("25,000 blocked and 75,000 allowed", { timeout: 60_000 });
  await expect(page.getByText("Pasted text")).toBeVisible();
  await expect(list.rows).toHaveCount(60);
  await list.scroller.evaluate((scroller) => scroller.scrollTo(0, 50_000 * 32));
  await expect(list.rows.filter({ hasText: "/shop/50001" })).toBeInViewport();
});

test("a million URLs can be cancelled, run again, and scrolled to the last", async ({ page }) => {
  test.slow();
  const list = await openList(page);
  await list.open("million.txt", manyUrls(1_000_000));
  await list.button("Cancel").click();
  await list.button("Run again").click();
  await expect(page.getByRole("progressbar", { name: "Checking" })).toBeVisible();
  await expect(list.counts).toContainText("of 1,000,000 URLs", { timeout: 120_000 });
  await expect(list.rows).toHaveCount(60);
  await list.scroller.press("End");
  await expect(list.rows.filter({ hasText: "/blog/1000000" })).toBeInViewport({ ratio: 0.9 });
  await expect(list.explanation).toContainText("https://a.test/blog/1000000");
});

test("a file that is removed can be brought back", async ({ page }) => {
  const list = await openList(page);
  await list.open("access.log", LOG);
  await expect(list.counts).toContainText("1 crawler made 3");
  await list.button("Remove").click();
  await expect(list.counts).toBeHidden();
  await list.button("Bring back “access.log”").click();
  await expect(list.counts).toContainText("1 crawler made 3");
});
