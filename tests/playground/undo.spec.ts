import { expect, test } from "../harness";
import { Playground } from "../support/playground";

const within = (panel, name) => panel.getByRole("button", { name, exact: true });

test("Undo and Redo work by button, and by key after a button", async ({ page }) => {
  const site = await Playground.open(page, { robots: "# first" });
  await site.write("# second text");
  await site.write("# third and last");
  await site.button("Undo").click();
  await expect(site.robots).toHaveText("# second text");
  await site.press("ControlOrMeta+z");
  await expect(site.robots).toHaveText("# first");
  await expect(site.button("Undo")).toBeFocused();
  await site.press("ControlOrMeta+Shift+z");
  await site.button("Redo").click();
  await expect(site.robots).toHaveText("# third and last");
});

test("the page's editor has Undo", async ({ page }) => {
  const site = await Playground.open(page, { robots: "", html: "<p>before" });
  await site.write("<i>replaced", "Meta tags or page HTML");
  await within(page.locator(".page-panel"), "Undo").click();
  await expect(site.html).toHaveText("<p>before");
});

test("a double click unpins one verdict, and Undo pins it again", async ({ page }) => {
  const site = await Playground.open(page, { robots: "", view: "compare" });
  await site.write("allow Slurp /a\nallow Slurp /b\nallow Slurp /c\n", "Expectations");
  const pins = page.locator(".pins li");
  await expect(pins).toHaveCount(3);
  await site.button("Unpin line 1").click();
  await expect(pins).toHaveCount(2);
  await expect(site.button("Unpin line 1")).toBeEnabled();
  await site.button("Unpin line 1").dispatchEvent("click", { detail: 2 });
  await expect(site.textbox("Expectations")).toContainText("/b");
  await within(site.panel("Pinned verdicts"), "Undo").click();
  await expect(pins).toHaveCount(3);
});

test("clearing the old file can be undone by button and by key", async ({ page }) => {
  const site = await Playground.open(page, { robots: "", view: "compare" });
  await site.write("# old", "Old file");
  for (const undo of [
    () => within(site.panel("Old file"), "Undo").click(),
    () => site.press("ControlOrMeta+z"),
  ]) {
    await site.button("Clear").click();
    await expect(site.textbox("Old file")).not.toContainText("# old");
    await undo();
    await expect(site.textbox("Old file")).toHaveText("# old");
  }
});
