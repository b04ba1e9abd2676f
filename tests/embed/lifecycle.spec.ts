import { expect, markup, parts, test } from "./host";

test("twenty on one page are independent", async ({ page, visit }) => {
  await visit(Array.from({ length: 20 }, (_, n) => markup(`url="/cgi-bin/${n}"`)).join(""));
  const elements = await page.locator("robots-playground").all();
  for (const element of elements) {
    await element.scrollIntoViewIfNeeded();
    await expect(parts(element).verdict).toContainText("Blocked");
  }
  await parts(elements[7]).richFile.fill("User-agent: *");
  await parts(elements[12]).url.fill("/");
  const results = () =>
    page.locator("robots-playground").evaluateAll((all) => all.map((it) => it.result));
  await expect.poll(results).toMatchObject(
    elements.map((_, n) => ({
      allowed: n === 7 || n === 12,
      url: n === 12 ? "/" : `/cgi-bin/${n}`,
    })),
  );
});

test("a panic in one leaves no stale verdict in another", async ({ page, visit, guard }) => {
  guard.allowError(/panicked|unreachable/);
  await visit(markup() + markup());
  const [first, second] = [0, 1].map((n) => parts(page.locator("robots-playground").nth(n)));
  await second.url.fill("/cgi-bin/mine");
  await second.richFile.waitFor();
  // Yew panics when the DOM refuses it.
  await page.evaluate(() => {
    const original = Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== "class" || !value.includes("tone-yes")) return original.call(this, name, value);
      Element.prototype.setAttribute = original;
      throw new Error("refused");
    };
  });
  await first.url.fill("/news");

  await expect(first.box).toContainText("ran into a fault");
  await expect(first.verdict).toContainText("No verdict");
  await expect(first.url).toHaveValue("/news");
  await expect(second.url).toHaveValue("/cgi-bin/mine");
  await expect(second.verdict).toContainText("Blocked");
  await second.url.fill("/");
  await expect(second.verdict).toContainText("Allowed");
  await first.button("Reset").click();
  await expect(first.verdict).toContainText("Blocked");
});

test("it follows its attributes and its pre, and keeps other edits", async ({ page, visit }) => {
  await visit(markup());
  const element = page.locator("robots-playground");
  const widget = parts(page);
  await widget.url.fill("/cgi-bin/mine");
  await element.evaluate((it) => it.setAttribute("crawler", "bingbot"));
  await expect(widget.verdict).toContainText(/Allowed.*bingbot/);
  await element.evaluate((it) => it.firstChild.replaceChildren("User-agent: *\nDisallow: /"));
  await expect(widget.verdict).toContainText("Blocked");
  await expect(widget.url).toHaveValue("/cgi-bin/mine");

  await widget.button("Reset").click();
  await expect(widget.url).toHaveValue("/cgi-bin/run");
  await expect(widget.crawler).toHaveValue("bingbot");
  await element.evaluate((it) => it.toggleAttribute("readonly"));
  await expect(widget.url).not.toBeEditable();
});

test("a move keeps the reader's edits, and a return starts afresh", async ({ page, visit }) => {
  await visit(markup());
  const widget = parts(page);
  await widget.richFile.fill("User-agent: moved");
  const element = await page.locator("robots-playground").elementHandle();
  await element.evaluate((it) => document.querySelector("main").prepend(it));
  await widget.url.fill("/news");
  await expect(widget.file).toContainText("moved");

  await element.evaluate((it) => it.remove());
  await expect.poll(() => element.evaluate((it) => it.result)).toBeNull();
  await element.evaluate((it) => document.querySelector("main").append(it));
  await expect(widget.verdict).toContainText("Blocked");
  await expect(widget.box).toHaveCount(1);
});

test("removed widgets leave nothing behind", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      window.memory ??= instance.exports.memory;
      return instance;
    };
  });
  await visit("");
  const devtools = await page.context().newCDPSession(page);
  const cycle = async (rounds: number) => {
    await page.evaluate(
      async ([rounds, markup]) => {
        const main = document.querySelector("main");
        for (let round = 0; round < rounds; round++) {
          main.innerHTML = markup;
          while (!main.firstChild.shadowRoot.querySelector(".cm-content")) {
            await new Promise(requestAnimationFrame);
          }
          main.replaceChildren();
          await new Promise(requestAnimationFrame);
        }
      },
      [rounds, markup("", `User-agent: *\n${"Disallow: /padding\n".repeat(3000)}`)],
    );
  };
  const usage = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, bytes: await page.evaluate("memory.buffer.byteLength") };
  };
  await cycle(5);
  const before = await usage();
  await cycle(30);
  // One widget is hundreds of nodes, dozens of listeners and over 200 KB, so 30 could not hide.
  await expect(async () => {
    const after = await usage();
    expect(after.nodes - before.nodes).toBeLessThan(30);
    expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(30);
    expect(after.bytes - before.bytes).toBeLessThan(1 << 20);
  }).toPass({ timeout: 20_000 });
});
