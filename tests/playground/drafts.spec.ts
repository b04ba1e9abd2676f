import { expect, test } from "../harness";
import { Playground } from "../support/playground";

async function expectDrafts(site: Playground, titles: RegExp[]) {
  await site.button("Drafts").click();
  await expect(site.page.locator("#drafts .menu-item")).toHaveText(titles);
}

test("the draft survives an immediate reload, less its cookies", async ({ page }) => {
  const headers = "set-cookie: id=COOKIE\nx-robots-tag: noindex";
  const site = await Playground.open(page, { robots: "User-agent: *\r\nDisallow: /a", headers });
  await site.url.fill("/another");
  await page.reload();
  await expect(site.url).toHaveValue("/another");
  expect(String(await site.download())).toBe("User-agent: *\r\nDisallow: /a");
  await site.button("Response headers").click();
  await expect(site.textbox("Response headers")).not.toContainText("COOKIE");
  await expect(site.textbox("Response headers")).toContainText("noindex");
});

test("an example and a link each leave a way back", async ({ page }) => {
  const site = await Playground.open(page);
  await site.url.fill("/mine");
  await site.openExample("Yahoo!-AdCrawler");
  await expect(site.crawler).toHaveValue("Yahoo!-AdCrawler");
  await site.button("Back to your draft").click();
  await expect(site.url).toHaveValue("/mine");
  await page.goto("./#robots=&url=/theirs");
  await expect(site.url).toHaveValue("/theirs");
  await site.button("Back to your draft").click();
  await expect(site.url).toHaveValue("/mine");
});

test("a draft outlives edits to a link opened over it, and a reload", async ({ page }) => {
  const site = await Playground.open(page);
  await site.url.fill("/mine");
  await page.goto("about:blank");
  await Playground.open(page, { robots: "", url: "/theirs" });
  await site.url.fill("/theirs-edited");
  await page.reload();
  await expect(site.url).toHaveValue("/theirs-edited");
  await expectDrafts(site, [/theirs-edited/, /mine/]);
  await site.button("/mine").click();
  await expect(site.url).toHaveValue("/mine");
});

test("two tabs do not overwrite each other", async ({ page, context }) => {
  const first = await Playground.open(page);
  await first.url.fill("/first");
  await expectDrafts(first, [/first/]);
  const second = await Playground.open(await context.newPage());
  await expect(second.url).toHaveValue("/first");
  await second.url.fill("/second");
  await first.url.fill("/first-again");
  for (const tab of [first, second]) await tab.page.reload();
  await expect(first.url).toHaveValue("/first-again");
  await expect(second.url).toHaveValue("/second");
});

test("drafts can be deleted", async ({ page }) => {
  const site = await Playground.open(page);
  await site.url.fill("/private");
  await expectDrafts(site, [/private/]);
  page.once("dialog", (dialog) => dialog.accept());
  await site.button("Delete all drafts").click();
  await expectDrafts(site, []);
  await page.reload();
  await expect(site.url).toHaveValue(/example\.com/);
});

for (const [refusal, type, method] of [
  ["refused", "IDBFactory", "open"],
  ["full", "IDBObjectStore", "put"],
]) {
  test(`storage that is ${refusal} is reported, and the app carries on`, async ({ page }) => {
    await page.addInitScript(`${type}.prototype.${method} = () => { throw new Error("no"); }`);
    const site = await Playground.open(page);
    await site.url.fill("/open");
    await expect(page.getByRole("alert")).toContainText("could not be saved");
    await site.expectVerdict("Allowed");
  });
}

test("an access log opened as robots.txt never enters the draft", async ({ page }) => {
  const site = await Playground.open(page, { robots: "# mine" });
  await expect(site.button("Examples")).toBeVisible();
  await site.openFile(
    '192.0.2.1 - - [01/Jan/2027:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "GPTBot"',
  );
  await expect(page).toHaveURL(/view=list/);
  await page.goBack();
  expect(String(await site.download())).toBe("# mine");
});
