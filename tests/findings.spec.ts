import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";

const editor = (page, name = "robots.txt") =>
  page.getByRole("textbox", { name, exact: true }).and(page.locator(".cm-content"));
const findings = (page, name = "Findings") => page.getByRole("region", { name, exact: true });
const preview = (page) => page.getByRole("group", { name: "Preview of the fix" });

async function open(page, state) {
  const pairs = Object.entries({ crawler: "Googlebot", url: "/cart", ...state });
  await page.goto(`./#${pairs.map(([key, it]) => `${key}=${encodeURIComponent(it)}`).join("&")}`);
  await expect(editor(page)).toBeVisible();
}

async function downloaded(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  return readFileSync(await (await download).path(), "latin1");
}

test("a mistake is listed and underlined as it is typed, and goes when mended", async ({
  page,
}) => {
  await open(page, { robots: "User-agent: *\n" });
  await expect(findings(page)).toContainText("No findings");
  await editor(page).press("Control+End");
  await page.keyboard.type("Disallow: cart");
  await expect(findings(page)).toContainText("Line 2: cart can never match");
  await expect(findings(page)).toContainText("Affects every crawler that reads the * group");
  await expect(page.locator(".underline-error")).toHaveText("cart");
  await page.keyboard.press("Control+ArrowLeft");
  await page.keyboard.type("/");
  await expect(findings(page)).toContainText("No findings");
  await expect(page.locator(".underline-error")).toHaveCount(0);
});

test("a safe fix is one click and one undo step, and touches no other byte", async ({ page }) => {
  const file = "# caf\xe9\r\nUser-agent: *\nDisallow: /a/\rDisallow: /a/\r\nDisallow: /b/";
  await open(page, { robots: "" });
  const buffer = Buffer.from(file, "latin1");
  await page.getByLabel("Open a file").setInputFiles({ name: "r", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "Remove the copy" }).click();
  await expect(findings(page)).toContainText("No findings");
  expect(await downloaded(page)).toBe(file.replace("Disallow: /a/\r\n", ""));
  await editor(page).press("Control+z");
  expect(await downloaded(page)).toBe(file);
});

test("a repair first shows the URLs that it changes, by keyboard alone", async ({ page }) => {
  await open(page, { robots: "User-agent: *\nDisallow: cart\n" });
  const [button, verdict] = [
    page.getByRole("button", { name: "Add the slash" }),
    page.getByRole("status", { name: "Verdict" }),
  ];
  await button.press("Enter");
  await expect(preview(page)).toBeFocused();
  await expect(preview(page).locator("ins")).toContainText("Disallow: /cart");
  await expect(preview(page).getByRole("listitem").first()).toContainText("/cart");
  await expect(verdict).toContainText("Allowed");
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
  await preview(page).getByRole("button", { name: "Apply" }).press("Enter");
  await expect(verdict).toContainText("Blocked");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(verdict).toContainText("Allowed");
});

test("a preview is withdrawn when the text changes", async ({ page }) => {
  await open(page, { robots: "User-agent: *\nDisallow: cart\n" });
  await page.getByRole("button", { name: "Add the slash" }).click();
  await expect(preview(page)).toBeVisible();
  await editor(page).press("Control+Home");
  await page.keyboard.press("Enter");
  await expect(preview(page)).toHaveCount(0);
  await expect(findings(page)).toContainText("Line 3");
  await page.keyboard.press("Backspace");
  await expect(findings(page)).toContainText("Line 2");
  await expect(preview(page)).toHaveCount(0);
  await expect(editor(page)).toBeFocused();
});

test("many findings of a kind fold into a row that fixes them all", async ({ page }) => {
  const file = (slash) =>
    `User-agent: *\n${Array.from({ length: 40 }, (_, n) => `Disallow: ${slash}p${n}/\n`).join("")}`;
  await open(page, { robots: file("") });
  await expect(findings(page).getByRole("listitem")).toHaveCount(1);
  await page.getByText("Rule without a leading slash: 40 lines").click();
  await expect(findings(page)).toContainText("15 more of this kind");
  await page.getByRole("button", { name: "Fix all" }).click();
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(findings(page)).toContainText("No findings");
  expect(await downloaded(page)).toBe(file("/"));
});

test("a tag's findings stand under its editor, and one can fix robots.txt", async ({ page }) => {
  const html = '<meta property="robots" content="noindex">';
  await open(page, { robots: "User-agent: *\nDisallow: /cart\n", html, url: "/cart/a" });
  await expect(page.locator(".underline-error")).toHaveText("property");
  await page.getByRole("button", { name: "Use name=" }).click();
  await expect(preview(page)).toContainText("may no longer show the page in search");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(findings(page, "Findings in the page")).toContainText("noindex is never read");
  await page.getByRole("button", { name: "Let it be fetched" }).click();
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("Allowed");
  await expect(findings(page, "Findings in the page")).toContainText("No findings");
});

test("fields and crawlers are completed, and Enter still ends a line", async ({ page }) => {
  await open(page, { robots: "# rules\n" });
  const option = (name) => page.locator(".cm-tooltip").getByRole("option", { name }).first();
  await editor(page).press("Control+End");
  await page.keyboard.type("us");
  await option("User-agent").click();
  await expect(option("any crawler")).toBeVisible();
  await page.keyboard.type("slu");
  await expect(page.locator(".cm-tooltip").getByRole("option")).toHaveCount(1);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Al");
  await expect(option("Allow")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  expect(await downloaded(page)).toBe("# rules\nUser-agent: Slurp\nAl\n");
});

test("a rule is explained on hover and from the keyboard", async ({ page }) => {
  await open(page, { robots: "User-agent: *\nDisallow: /*.pdf$\nDisallow: <b>x</b>" });
  await editor(page).getByText("$", { exact: true }).hover();
  await expect(page.getByRole("tooltip")).toContainText("Blocks every path that ends with .pdf");
  await expect(page.getByRole("tooltip")).toContainText("Does not match /page.pdf?a=1");
  await expectAccessible(page);
  await page.mouse.move(0, 0);
  await expect(findings(page)).toContainText("1 error");
  await editor(page).press("Control+End");
  await page.keyboard.press("Control+i");
  await expect(page.getByRole("tooltip")).toContainText("<b>x</b> can never match");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("findings, a fold and a preview are accessible and fit a phone", async ({ page }) => {
  const rules = ["a", "b", "c".repeat(200)].map((it) => `Disallow: ${it}\n`).join("");
  await open(page, { robots: `User-agent: *\n${rules}Host: example.com\nNoindex: /a\n` });
  await page.getByText("Rule without a leading slash").click();
  await page.getByRole("button", { name: "Add the slash" }).last().click();
  await expect(preview(page)).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
});
