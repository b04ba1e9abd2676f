import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";

async function openCheck(page: Page, crawler: string, url: string) {
  const robots = encodeURIComponent("User-agent: *\nDisallow: /shop/\n");
  await page.goto(`./#robots=${robots}&crawler=${crawler}&url=${url}`);
  return {
    verdict: page.getByRole("status", { name: "Verdict" }),
    proposals: page.getByRole("group", { name: "Proposed edits" }),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
  };
}

test("Allow this URL previews its edit, applies it by keyboard, and is one undo step", async ({
  page,
}) => {
  const { verdict, proposals, button } = await openCheck(page, "Slurp", "/shop/lamps");
  await button("Allow this URL").press("Enter");
  await expect(proposals).toContainText("+ Allow: /shop/lamps$");
  await expect(proposals).toContainText("becomes allowed for every crawler");
  await expect(verdict).toContainText("Blocked");
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button("Apply").press("Enter");
  await expect(verdict).toContainText("Allowed");
  await expect(verdict).not.toContainText("probably");
  await expect(page.getByRole("textbox", { name: "robots.txt" })).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(verdict).toContainText("Blocked");
  await expect(proposals).toBeHidden();
});

test("a group of its own keeps the crawler's other rules", async ({ page }) => {
  const { verdict, button } = await openCheck(page, "GPTBot", "/news");
  await button("Block this URL").click();
  await button("Apply this instead").click();
  await expect(verdict).toContainText("Blocked");
  await page.getByRole("textbox", { name: "URL" }).fill("/shop/1");
  await expect(verdict).toContainText(/Blocked.*line 5/);
});

test("what no rule can do is explained, and Escape closes it", async ({ page }) => {
  const { proposals, button } = await openCheck(page, "Slurp", "/robots.txt");
  await button("Block this URL").press("Enter");
  await expect(proposals).toContainText("may always fetch /robots.txt");
  await page.keyboard.press("Escape");
  await expect(proposals).toBeHidden();
  await expect(button("Block this URL")).toBeFocused();
});
