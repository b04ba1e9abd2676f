// What the build at 39462f6 made and stored. That build made the fixture, which never changes.

import { readFileSync } from "node:fs";
import { expect, LOADER, parts, test } from "../embed/host";
import { Playground } from "../support/playground";

const OLD = JSON.parse(readFileSync("tests/fixtures/format-1.json", "utf8"));
const BYTES = Buffer.from("# café\r\nUser-agent: *\r\nDisallow: /cart\r\n", "latin1");

/** From a page of the same origin that does not run the app. */
async function storeAsFormat1(page) {
  await page.goto("./crawlers/");
  await page.evaluate(async (old) => {
    const request = indexedDB.open("robots-playground");
    request.onupgradeneeded = () => {
      const [drafts, contents] = ["drafts", "contents"].map((it) =>
        request.result.createObjectStore(it),
      );
      for (const draft of old.drafts) {
        drafts.put(draft.record, draft.record.id);
        contents.put(new TextEncoder().encode(draft.contents), draft.record.id);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    Object.assign(localStorage, old.localStorage);
    Object.assign(sessionStorage, old.sessionStorage);
  }, OLD);
}

test("drafts, attempts and progress open whole, once", async ({ page }) => {
  await storeAsFormat1(page);
  const site = new Playground(page);
  await page.goto("./#view=learn");
  await expect(site.robots).toContainText("/my-exercise-attempt");
  await expect(page.getByRole("heading", { name: "Close the attic" })).toBeVisible();
  await page.goto("./#lesson=named-groups");
  await expect(site.robots).toContainText("/my-lesson-attempt");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();

  await page.reload();
  await site.expectDrafts([
    /named group.*my-lesson-attempt/,
    /^Close the attic.*my-exercise-attempt/,
    /^robots.txt.*\/start/,
    /^Close the attic.*\/start.*Your exercise/,
    /\/drafts\//,
    /^shop.example/,
  ]);
  await site.openDraft("shop.example");
  await expect(site.url).toHaveValue("https://shop.example/cart");
  await expect(site.html).toContainText("<title>Cart</title>");
  expect(await site.download()).toEqual(BYTES);
  await site.show("Compare");
  await expect(site.textbox("Old file")).toContainText("/old");
  await expect(site.textbox("Expectations")).toContainText("# must hold");
  await site.show("URL list");
  await expect(site.textbox("Addresses to check")).toContainText("/news");
  await expect(site.button("Remove GPTBot")).toBeVisible();
  expect(await site.stored()).not.toContain("hunter2");
});

test("links and a saved file open whole", async ({ page }) => {
  const site = new Playground(page);
  for (const [view, box, text] of [
    ["check", "Meta tags or page HTML", "noarchive"],
    ["list", "Addresses to check", "/news"],
    ["compare", "Expectations", "block Slurp /cart"],
  ]) {
    await page.goto(`./#${OLD.links[view]}`);
    await expect(site.textbox(box)).toContainText(text);
    expect(await site.download()).toEqual(BYTES);
  }
  await site.openFile(OLD.file);
  await expect(site.robots).toContainText("/from-a-file");
  await page.goto(`./#${OLD.links.exercise}`);
  await expect(page.getByText("Block the attic.")).toBeVisible();
  await expect(site.robots).toContainText("/start");
  await page.goto(`./#${OLD.links.lesson}`);
  await expect(page.getByRole("heading", { name: "an empty Disallow" })).toBeVisible();
});

for (const [name, words] of Object.entries({
  bytes: /Blocked.*Slurp/,
  plain: /Blocked.*Googlebot/,
  exercise: /Close the attic.*Disallow: \/start/,
  lesson: /an empty Disallow/,
})) {
  test(`the snippets of “${name}” still work`, async ({ page, visit }) => {
    const { element, iframe } = OLD.snippets[name];
    const pasted = (element + iframe).replaceAll("https://your.host/", "");
    expect(pasted).toContain(LOADER);
    await visit(pasted, { server: "plain", head: "" });
    await expect(parts(page).box).toContainText(words);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(parts(page.frameLocator("iframe").locator("body")).box).toContainText(words);
  });
}
