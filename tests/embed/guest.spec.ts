// The widget and the page around it leave each other alone.

import { expect, markup, parts, test } from "./host";

const LIGHT = "rgb(244, 245, 248)";
const DARK = "rgb(16, 19, 24)";

test("the host's CSS changes nothing inside", async ({ page, visit }) => {
  const frame = "robots-playground { width: 700px; position: fixed; inset: 0 }";
  const hostile = `html { font-size: 62.5%; --text: red; --tone: red; --editor-height: 0 }
    * { font: italic 900 40px/3 serif !important; letter-spacing: 5px; text-transform: uppercase;
      text-align: right; white-space: nowrap; text-indent: 3em; direction: rtl }
    div, button, input, a, p, .widget, .app { display: none !important }`;
  const pictures = [];
  for (const css of [
    frame,
    `${frame} ${hostile} robots-playground { right: auto } h1 { display: none }`,
  ]) {
    await visit(markup(), { css: `body { background: white } h1 { visibility: hidden } ${css}` });
    await page.locator(".line-decides").waitFor();
    pictures.push(await parts(page).box.screenshot());
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
});

test("its keys do not reach the host's shortcuts", async ({ page, visit }) => {
  await visit(markup());
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      addEventListener(type, (event) => window.heard.push(event.key));
    }
  });
  const widget = parts(page);
  for (const field of [widget.richFile, widget.url, widget.crawler, widget.button("Why")]) {
    await field.focus();
    for (const key of ["s", "/", "ArrowLeft", "Escape"]) await page.keyboard.press(key);
  }
  await expect(widget.file).toContainText("s/");
  await page.getByRole("heading", { name: "Host" }).click();
  await page.keyboard.press("F2");
  expect(await page.evaluate("heard")).toEqual(["F2", "F2"]);
});

test("it follows the host's theme, however that is switched", async ({ page, visit }) => {
  await visit(markup(), { css: ".night { color: oklch(0.9 0 0) } .day { color: #222 }" });
  const { box } = parts(page);
  await expect(box).toHaveCSS("background-color", LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(box).toHaveCSS("background-color", DARK);
  await page.evaluate("document.body.className = 'day'");
  await expect(box).toHaveCSS("background-color", LIGHT);

  await page.evaluate(async () => {
    document.body.hidden = true;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    document.body.className = "night";
    document.body.hidden = false;
  });
  await expect(box).toHaveCSS("background-color", DARK);
  await page.locator("robots-playground").evaluate((it) => it.setAttribute("theme", "light"));
  await expect(box).toHaveCSS("background-color", LIGHT);
});

test("it takes CSS custom properties", async ({ page, visit }) => {
  const css = "main { --robots-accent: rgb(1, 2, 3); --robots-radius: 0px; --robots-font: serif }";
  await visit(markup(), { css });
  await expect(parts(page).fullLink).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(parts(page).box).toHaveCSS("border-radius", "0px");
  await expect(parts(page).box).toHaveCSS("font-family", "serif");
});

test("it leaves the host's address, storage, focus and styles alone", async ({ page, visit }) => {
  await visit(markup());
  const traces = () =>
    page.evaluate(async () => ({
      address: location.href,
      history: history.length,
      stored: [localStorage.length, sessionStorage.length, document.cookie],
      databases: await indexedDB.databases(),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
  const before = await traces();
  const widget = parts(page);
  await widget.richFile.waitFor();
  await expect(page.locator(":focus")).toHaveCount(0);
  await widget.verdict.getByText("line 3").click();
  await expect(widget.file).toBeFocused();
  await page.keyboard.type("#");
  await expect(widget.verdict).toContainText("Allowed");
  await widget.button("Reset").click();
  await expect(widget.verdict).toContainText("Blocked");
  expect(await traces()).toEqual({ ...before, stored: [0, 0, ""], databases: [], sheets: 1 });
});
