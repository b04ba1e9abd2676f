import { expect, type Frame, type Page } from "@playwright/test";
import axe from "axe-core";

/** Runs axe on the page, or on one of its frames, in the light and the dark theme. */
export async function expectAccessible(page: Page, frame: Frame = page.mainFrame()) {
  await frame.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const violations = await frame.evaluate(async () => {
      // A widget learns of a new theme in the first frame, and is drawn in it in the second.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const { violations } = await window.axe.run({ preload: false, iframes: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    });
    expect(violations, `axe violations in the ${colorScheme} theme`).toEqual([]);
  }
}

/** Narrows the window to 360 px, and leaves it so. The page must not scroll sideways. */
export async function expectFitsPhone(page: Page) {
  await page.setViewportSize({ width: 360, height: 740 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), "width of the page")
    .toBeLessThanOrEqual(360);
}
