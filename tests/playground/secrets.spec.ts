// Every field and every shape of secret is tried in crates/workspace. This follows some to the page.

import { expect, expectAccessible, expectFitsPhone, test } from "../harness";
import { openList } from "../support/list";
import { contentsOf, Playground } from "../support/playground";

const MARKER = /zq7marker|203\.0\.113\.77/i;
const SECRETS = {
  password: "https://bob:zq7marker@example.com/a",
  cookie: "Set-Cookie: id=zq7marker",
  fragment: "https://example.com/a#access_token=zq7marker",
  "log line":
    '203.0.113.77 - - [01/Jan/2027:10:00:00 +0000] "GET /zq7marker HTTP/1.1" 200 5 "-" "curl/8"',
};

const FIELDS = {
  Check: ["robots.txt", "Meta tags or page HTML", "URL", "Crawler"],
  "All crawlers": ["URL"],
  "URL list": ["Addresses to check", "Crawler"],
  Compare: ["robots.txt", "Old file", "Expectations", "URL"],
};

/** What the page says, with attributes, less the boxes that the user typed in. */
function messages(page) {
  return page.locator(".app").evaluate((app) => {
    const copy = app.cloneNode(true);
    for (const typed of copy.querySelectorAll(".editor, input, textarea")) typed.remove();
    return `${document.title} ${location.href} ${copy.innerHTML}`;
  });
}

async function settled(page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  // The worker is asked once typing has paused.
  await page.waitForTimeout(400);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

for (const [kind, secret] of Object.entries(SECRETS)) {
  test(`a ${kind} in any field is in no link, snippet, title or message`, async ({ page }) => {
    test.slow();
    for (const [view, fields] of Object.entries(FIELDS)) {
      for (const name of fields) {
        await page.goto("about:blank");
        const site = await Playground.open(page, { robots: "User-agent: *\nDisallow: /a" });
        await site.write("User-agent: *\nDisallow: /a\n");
        await site.show(view);
        if (name === "URL") await site.url.fill(secret);
        else if (name === "Crawler") await site.crawler.fill(secret);
        else await site.write(secret, name);
        await settled(page);
        await site.button("Copy link").click();
        const link = contentsOf(await site.textbox("Link").inputValue());
        expect.soft(link, `the link, of ${name} in ${view}`).not.toMatch(MARKER);
        const said = (await messages(page)).match(new RegExp(`.{0,150}(${MARKER.source})`, "i"));
        expect.soft(said?.[0], `the messages, of ${name} in ${view}`).toBeUndefined();
        await site.button("Embed").click();
        const snippet = await site.textbox("Element snippet").inputValue();
        expect.soft(snippet, `the snippet, of ${name} in ${view}`).not.toMatch(MARKER);
      }
    }
    if (kind !== "fragment") expect(await new Playground(page).stored()).not.toMatch(MARKER);
  });
}

test("with curl's output in the editor, Copy link says so and waits", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const site = await Playground.open(page);
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await site.write(
    `HTTP/2 200\n${SECRETS.cookie}\nx-sid: zq7marker\n\nUser-agent: *\nDisallow: /a`,
  );
  await expect(page.getByText("No draft or link keeps it")).toContainText("a cookie at line 2");
  await site.button("Copy link").click();
  await expect(page.locator(".share")).toContainText("Look at this before you copy");
  await page.getByText("See exactly what it holds").click();
  await expect(page.locator(".exact-contents")).toContainText("Disallow: /a");
  await expectAccessible(page);
  await expectFitsPhone(page);
  expect(await clipboard()).toBe("untouched");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(contentsOf(await clipboard())).not.toMatch(MARKER);
});

test("a token in the query is pointed out, and can be left out", async ({ page }) => {
  const site = await Playground.open(page);
  await site.url.fill("/a?token=zq7marker&page=2#access_token=Y");
  await site.button("Copy link").click();
  await expect(page.locator(".share")).toContainText("has token=, which may be a secret");
  await page.getByLabel("Leave out the value").check();
  await expect(page.locator(".exact-contents")).toContainText("/a?token=&page=2");
  expect(JSON.parse(contentsOf(await site.textbox("Link").inputValue())).url).toBe(
    "/a?token=&page=2",
  );
});

test("pasted URLs that a file has taken the place of are not in the link", async ({ page }) => {
  const list = await openList(page);
  await list.editor.fill("/zq7marker");
  await list.open("urls.txt", "/from-the-file");
  await expect(list.rows).toHaveText([/from-the-file/]);
  expect(contentsOf(await new Playground(page).copyLink())).not.toMatch(MARKER);
});
