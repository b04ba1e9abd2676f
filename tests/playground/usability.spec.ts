import { expect, expectAccessible, expectFitsPhone, test } from "../harness";
import { Playground } from "../support/playground";

const EXAMPLES = ["Yahoo Slurp", "First match", "Refuse AI", "Block filters", "A whole page"];

for (const example of EXAMPLES) {
  test(`"${example}" passes axe, wide and at 360 px`, async ({ page }) => {
    const site = await Playground.open(page);
    await site.openExample(example);
    await site.button("Settings").click();
    for (const card of await page.locator(".card summary").all()) await card.click();
    await expectAccessible(page);
    await expectFitsPhone(page);
    await expectAccessible(page);
  });
}

test("the menus, the picker and a notice pass axe", async ({ page }) => {
  const site = await Playground.open(page);
  await site.url.fill("/mine");
  await site.openExample("Start from nothing");
  for (const control of ["Examples", "Drafts", "Copy link"].map((name) => site.button(name))) {
    await control.click();
    await expectAccessible(page);
    await site.press("Escape");
  }
  await site.crawler.click();
  await site.press("ArrowDown");
  await expectAccessible(page);
});

test("a question can be asked with the keyboard alone", async ({ page }) => {
  const site = await Playground.open(page);
  const tabTo = async (target: typeof site.url) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 30; presses++) {
      await site.press("Tab");
      if (await target.evaluate((element) => element.matches(":focus"))) return;
    }
    throw new Error(`Tab never reached ${target}`);
  };
  await tabTo(site.button("Examples"));
  await site.press("Enter");
  await tabTo(site.button("Start from nothing"));
  await site.press("Enter");
  await tabTo(site.crawler);
  await page.keyboard.type("slu");
  await site.press("ArrowDown", "Enter");
  await tabTo(site.robots);
  await page.keyboard.type("User-agent: *\nDisallow: /");
  await site.expectVerdict("Blocked Slurp");
  await tabTo(site.html);
  await tabTo(site.verdict.getByRole("link"));
  await site.press("Enter");
  await expect(site.robots).toBeFocused();
});

test("on a phone the verdict stays in view while typing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 460 });
  const site = await Playground.open(page);
  for (const editor of [site.robots, site.html]) {
    await editor.focus();
    await page.keyboard.type("#");
    await expect(editor).toBeInViewport();
    await expect(site.verdict).toBeInViewport({ ratio: 1 });
  }
});

test("without scripts, or without the wasm, the page says why", async ({
  page,
  browser,
  guard,
  siteUrl,
}) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(siteUrl);
  await expect(plain.getByText("needs JavaScript")).toBeVisible();
  await plain.close();

  guard.allowError(/fetch|ERR_FAILED/i);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("could not start")).toBeVisible();
});
