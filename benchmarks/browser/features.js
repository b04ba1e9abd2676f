// Times each feature in Chromium, on each set of inputs in a JSON file, and writes the medians.
//
// Most go through the npm package, whose wasm the site's worker runs too. The two that only the
// site has are timed there, from a click to the result.

import { readFileSync, writeFileSync } from "node:fs";
import { launch, openFile, serve } from "./setup.js";

const ROUNDS = 5;

const [input, output] = process.argv.slice(2);
const [site, npm, browser] = [await serve("dist"), await serve("target/npm"), await launch()];
try {
  const medians = {};
  for (const inputs of JSON.parse(readFileSync(input))) {
    const samples = { ...(await inPackage(inputs)), ...(await inSite(inputs)) };
    for (const [feature, times] of Object.entries(samples)) {
      medians[feature] = [...(medians[feature] ?? []), times.sort((a, b) => a - b)[ROUNDS >> 1]];
    }
  }
  writeFileSync(output, JSON.stringify(medians));
} finally {
  await browser.close();
  site.stop();
  npm.stop();
}

async function inPackage(inputs) {
  const tab = await browser.newPage();
  await tab.goto(`${npm.url}package.json`);
  return tab.evaluate(
    async ({ url, file, edited, page, list, log, rounds }) => {
      const { Robots } = await (await import("./index.js")).load();
      const features = {
        explain: (robots) => robots.check(url, "Googlebot", { explain: true }),
        lint: (robots) => robots.lint(),
        diff: (robots) => robots.diff(edited),
        page: (robots) => robots.check(url, "Googlebot", { html: page }),
        list: (robots) => robots.checkList(list),
        log: (robots) => robots.checkLog(log),
      };
      // The browser's clock is coarse, so a short piece of work is repeated.
      const time = (work) => {
        const start = performance.now();
        let runs = 0;
        for (; runs === 0 || performance.now() - start < 20; runs++) work(new Robots(file));
        return (performance.now() - start) / runs;
      };
      const sample = ([name, work]) => [name, Array.from({ length: rounds }, () => time(work))];
      return Object.fromEntries(Object.entries(features).map(sample));
    },
    { ...inputs, rounds: ROUNDS },
  );
}

async function inSite({ url, file }) {
  const page = await browser.newPage({ permissions: ["clipboard-write"] });
  await page.goto(`${site.url}#${new URLSearchParams({ robots: "", crawler: "Googlebot", url })}`);
  await openFile(page, 0, Buffer.from(file));
  await page.waitForTimeout(3000);
  const [crawlers, share] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const link = page.getByRole("link", { name: "All crawlers", exact: true });
    crawlers.push(await link.evaluate(clickUntil, "Fetches for a user"));
    await page.getByRole("link", { name: "Check", exact: true }).click();
    await page.waitForTimeout(1000);
    const button = page.getByRole("button", { name: "Copy link" });
    share.push(await button.evaluate(clickUntil, "Link copied"));
    await page.keyboard.press("Escape");
    await page.getByText("Link copied").waitFor({ state: "hidden" });
  }
  await page.close();
  return { crawlers, share };
}

/** Runs in the page: the time from a click until the words are there. */
function clickUntil(control, words) {
  const root = control.getRootNode();
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (![...root.children].some((child) => child.textContent.includes(words))) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(root, { childList: true, subtree: true, characterData: true });
    control.click();
  });
}
