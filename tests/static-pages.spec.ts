import { expect, expectAccessible, expectFitsPhone, test } from "./harness";

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson can be found and read to its solution", async ({ page }) => {
    await page.goto("./learn/");
    await page.getByRole("link", { name: "Does a rule need its first slash?" }).click();
    await expect(page).toHaveTitle("Does a rule need its first slash? · Robots Playground");
    await expect(page.getByText("Disallow: checkout.html")).toBeVisible();
    await expect(page.getByText("this rule can never match")).toBeHidden();
    await page.getByText("The answer", { exact: true }).click();
    await expect(page.getByText("this rule can never match")).toBeVisible();
    await page.getByText("A solution", { exact: true }).click();
    await expect(page.getByText("Disallow: /fr/checkout.html")).toBeVisible();
  });

  test("a crawler's page gives its rules with their grades", async ({ page }) => {
    await page.goto("./crawlers/");
    await page.getByRole("link", { name: "Yahoo!-AdCrawler" }).click();
    await expect(page.getByRole("definition").filter({ hasText: "never *" })).toContainText(
      "vendor",
    );
    await expect(page.getByText("User-agent: Yahoo!-AdCrawler")).toBeVisible();
  });
});

test("a lesson's page runs the lesson in a widget, which stores nothing", async ({ page }) => {
  await page.goto("./learn/forbidden-file/");
  await page.getByRole("button", { name: "Allowed", exact: true }).click();
  await page.getByLabel("Status of robots.txt").selectOption("200");
  await page.getByRole("textbox", { name: "robots.txt" }).fill("User-agent: *\nDisallow: /drafts/");
  await expect(page.getByRole("status", { name: "Progress" })).toContainText("Solved.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test("a crawler's page has a live widget for that crawler", async ({ page }) => {
  await page.goto("./crawlers/Slurp/");
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("Slurp may not fetch");
  await expectAccessible(page);
  await expectFitsPhone(page);
});

for (const path of ["learn/", "crawlers/"]) {
  test(`the list at ${path} is accessible and fits a phone`, async ({ page }) => {
    await page.goto(`./${path}`);
    await expectAccessible(page);
    await expectFitsPhone(page);
  });
}
