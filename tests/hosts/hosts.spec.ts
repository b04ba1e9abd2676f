// The recipes of docs/embedding.md, built with the real tools from the same two Markdown pages.

import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { parts } from "../embed/host";
import { expect, expectFitsPhone } from "../harness";
import { test } from "../package/fixture";

const LIGHT = "rgb(244, 245, 248)";
const DARK = "rgb(16, 19, 24)";

test("mdBook", async ({ page, project, publish }) => {
  cpSync("tests/hosts/mdbook", project.dir, { recursive: true });
  cpSync("tests/hosts/pages", project.path("src"), { recursive: true });
  project.unpackSite("src/playground").run("mdbook", "build");
  const address = await publish("book");
  await page.goto(address);

  const widget = parts(page);
  await expect(widget.verdict).toContainText(/Blocked.*Slurp.*line 5/);
  await expect(widget.box).toHaveCSS("font-size", "14px");

  // In mdBook, S and / open the search, ? opens the help and the arrows turn the page.
  await widget.richFile.click();
  await page.keyboard.press("Control+End");
  for (const key of ["s", "/", "?", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(widget.verdict).toContainText("Allowed");
  await expect(widget.file).toContainText("/cgi-bin/s/?");
  await expect(widget.file).toBeFocused();
  await expect(page).toHaveURL(address);

  await expect(widget.box).toHaveCSS("background-color", LIGHT);
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expect(widget.box).toHaveCSS("background-color", DARK);

  await page.getByRole("link", { name: "Read on" }).click();
  await expect(widget.verdict).toContainText(/Allowed.*Googlebot/);
  await expectFitsPhone(page);
});

test("Docusaurus, a single-page host", async ({ page, project, publish }) => {
  test.setTimeout(600_000);
  // It builds where its own packages are installed, with ours unpacked among them.
  const site = resolve("tests/hosts/docusaurus");
  project.install().unpackSite(`${site}/static/playground`);
  const ours = "node_modules/robots-playground";
  cpSync(project.path(ours), `${site}/${ours}`, { recursive: true });
  cpSync("tests/hosts/pages", `${site}/docs`, { recursive: true });
  const docusaurus = `${site}/node_modules/.bin/docusaurus`;
  project.run(docusaurus, "build", site, "--no-minify", "--out-dir", project.path("build"));
  await page.goto(await publish("build"));

  const widget = parts(page);
  await expect(page.locator("html")).toHaveAttribute("data-has-hydrated", "true");
  await expect(widget.verdict).toContainText(/Blocked.*Slurp.*line 5/);
  await expect(widget.file).toContainText("/{drafts}/");
  await widget.url.fill("/news");
  await expect(widget.verdict).toContainText("Allowed");

  await expect(widget.box).toHaveCSS("background-color", LIGHT);
  await page.getByRole("button", { name: /Switch between dark and light/ }).click();
  await expect(widget.box).toHaveCSS("background-color", DARK);
  await expect(widget.url).toHaveValue("/news");

  await page.evaluate("window.samePage = true");
  await page.getByRole("link", { name: "Read on" }).click();
  await expect(widget.verdict).toContainText(/Allowed.*Googlebot/);
  await page.getByRole("link", { name: "Go back" }).click();
  await expect(widget.verdict).toContainText(/Blocked.*Slurp/);
  expect(await page.evaluate("window.samePage")).toBe(true);
  await expectFitsPhone(page);
});
