// Times a key press until its verdict is painted, beside a bare textarea that holds the same text.
//
//   node benchmarks/browser/typing.js dist ROBOTS_OR_HTML_FILE...
//
// Each key flips the verdict. The first file is also typed into in the widget.
// A file ending in .html is opened as the page and typed into instead.
// "work" is the main thread's time for a key; it leaves out the wait for the next frame.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { launch, openFile, serve } from "./setup.js";

const KEYS = 60;
const WARM_UP_KEYS = 10;
const FIRST_LINES = "User-agent: *\nDisallow: /typed\n";

const [site, ...files] = process.argv.slice(2);
if (files.length === 0) throw new Error("usage: typing.js SITE_DIR FILE...");

const [server, browser] = [await serve(site), await launch()];
try {
  console.log(`Medians of ${KEYS} keys, in ms, in Chromium ${browser.version()}.\n`);
  console.log("| Typing in | Ours | Textarea | Ratio | Ours, 95% | Our work | Its work |");
  console.log("|---|--:|--:|--:|--:|--:|--:|");
  for (const file of files) await compare(file, false);
  await compare(files[0], true);
} finally {
  await browser.close();
  server.stop();
}

async function compare(file, isWidget) {
  const isPage = file.endsWith(".html");
  const bytes = Buffer.concat([Buffer.from(FIRST_LINES), readFileSync(file)]);
  const open = isWidget ? openWidget : openPlayground;
  const ours = await measure((page) => open(page, bytes, isPage), !isPage);
  const bare = await measure((page) => openTextarea(page, bytes), false);
  const figures = [
    ours.median,
    bare.median,
    ours.median / bare.median,
    ours.slow,
    ours.work,
    bare.work,
  ];
  const label = `${isWidget ? "Widget" : "Site"}, ${basename(file)}`;
  console.log(`| ${label} | ${figures.map((figure) => figure.toFixed(1)).join(" | ")} |`);
}

async function openPlayground(page, buffer, isPage) {
  await page.goto(`${server.url}#robots=&crawler=Googlebot&url=/typed`);
  const editor = await openFile(page, isPage ? 1 : 0, buffer);
  await editor.getByText("/typed").waitFor();
  await editor.focus();
}

async function openWidget(page, bytes) {
  const question = { robots: bytes.toString(), crawler: "Googlebot", url: "/typed" };
  await page.goto(`${server.url}embed.html#${new URLSearchParams(question)}`);
  await page.locator(".cm-content").first().focus();
}

async function openTextarea(page, bytes) {
  await page.setContent('<textarea cols="80" rows="16" spellcheck="false"></textarea>');
  await page.locator("textarea").evaluate((textarea, text) => {
    textarea.value = text;
    textarea.focus();
  }, bytes.toString());
}

async function measure(open, flipsVerdict) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  await open(page);
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "End"]) await page.keyboard.press(key);
  await page.waitForTimeout(2000);
  await page
    .locator(flipsVerdict ? "[aria-label=Verdict]" : "body")
    .evaluate(timeKeys, flipsVerdict);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await type(page, WARM_UP_KEYS);
  const before = await busySeconds();
  const times = (await type(page, KEYS)).sort((a, b) => a - b);
  const work = (((await busySeconds()) - before) * 1000) / KEYS;
  await page.close();
  return { median: times[KEYS / 2], slow: times[Math.floor(KEYS * 0.95)], work };
}

/** Types at a quick but uneven pace, so that keys fall anywhere between two frames. */
async function type(page, keys) {
  const times = [];
  for (let key = 0; key < keys; key++) {
    await page.keyboard.press(key % 2 === 0 ? "x" : "Backspace");
    times.push(await page.evaluate(() => window.painted));
    await page.waitForTimeout(60 + ((key * 7) % 17));
  }
  return times;
}

/** Runs in the page. A message posted from a frame's callback arrives after that frame's paint. */
function timeKeys(status, flipsVerdict) {
  const verdict = () => status.querySelector("strong").textContent;
  const time = async ({ timeStamp }) => {
    const before = flipsVerdict && verdict();
    do await new Promise(requestAnimationFrame);
    while (flipsVerdict && verdict() === before && performance.now() - timeStamp < 5000);
    if (flipsVerdict && verdict() === before) throw new Error("the key did not flip the verdict");
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    return performance.now() - timeStamp;
  };
  const onKey = (event) => {
    window.painted = time(event);
  };
  addEventListener("keydown", onKey, { capture: true });
}
