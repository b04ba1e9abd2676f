import { expect, expectAccessible, expectFitsPhone, LOADER, parts, test } from "./host";

const LESSON = '<robots-playground lesson="named-groups"></robots-playground>';
const progress = (scope) => scope.getByRole("status", { name: "Progress" });

test("a lesson works from another origin, and stores nothing", async ({ page, visit, siteUrl }) => {
  await visit(LESSON, { server: "plain", head: LOADER.replace("playground/", siteUrl) });
  const widget = parts(page);
  await widget.button("Blocked").click();
  await expect(progress(page)).toHaveText("4 of 5 goals met");
  await widget.richFile.fill("User-agent: *\nDisallow: /");
  await expect(progress(page)).toHaveText("3 of 5 goals met");
  expect(await page.evaluate("localStorage.length + location.hash")).toBe("0");
  await expectAccessible(page);
  await expectFitsPhone(page);

  const opening = page.context().waitForEvent("page");
  await widget.fullLink.click();
  await expect(progress(await opening)).toHaveText("3 of 5 goals met");
});

test("it follows the lesson attribute, and names an unknown lesson", async ({ page, visit }) => {
  await visit(LESSON);
  const element = page.locator("robots-playground");
  await expect(parts(page).button("Blocked")).toBeVisible();
  await element.evaluate((it) => it.setAttribute("lesson", "nonesuch"));
  await expect(page.getByRole("alert")).toContainText("no lesson called “nonesuch”");
  await element.evaluate((it) => it.removeAttribute("lesson"));
  await expect(parts(page).verdict).toContainText("Allowed");
});

test("the Embed button embeds the open lesson", async ({ page, visit }) => {
  await page.goto("./#lesson=named-groups");
  await parts(page).button("Embed").click();
  const snippet = (name) => page.getByRole("textbox", { name: `${name} snippet` });
  await expect(snippet("Element")).toHaveValue(/<robots-playground lesson="named-groups">/);
  await visit(await snippet("Iframe").inputValue(), { server: "plain", head: "" });
  const frame = page.frameLocator("iframe").locator("body");
  await parts(frame).button("Allowed").click();
  await expect(progress(frame)).toHaveText("4 of 5 goals met");
});
