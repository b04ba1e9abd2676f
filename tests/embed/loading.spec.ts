import { pathToFileURL } from "node:url";
import { expect, LOADER, markup, parts, test } from "./host";

const FAR_DOWN = "robots-playground { margin-top: 3000px }";

test("only the loader is fetched until a widget nears the screen", async ({ page, visit }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visit(markup() + markup(), { css: FAR_DOWN });
  await page.waitForLoadState("networkidle");
  expect(fetched.filter((url) => /\.wasm|widget/.test(url))).toEqual([]);
  await expect(page.locator("pre").first()).toBeVisible();

  for (const element of await page.locator("robots-playground").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(parts(element).verdict).toContainText("Blocked");
  }
  const modules = fetched.filter((url) => url.endsWith(".wasm"));
  expect(modules).toEqual([...new Set(modules)]);
  expect(fetched.filter((url) => /worker|robots-js/.test(url))).toEqual([]);
});

for (const missing of ["**/*.wasm", "**/widget-*.js"]) {
  test(`the pre stays readable without ${missing}`, async ({ page, visit, guard }) => {
    guard.allowError(/Failed to load resource/);
    await page.route(missing, (route) => route.fulfill({ status: 404 }));
    await visit(markup());
    await expect(page.getByText("did not load")).toBeVisible();
    await expect(page.getByText("Disallow: /cgi-bin/")).toBeVisible();
  });
}

test("works from another origin", async ({ page, visit, siteUrl }) => {
  await visit(markup(), { server: "plain", head: LOADER.replace("playground/", siteUrl) });
  await parts(page).richFile.fill("User-agent: *");
  await expect(parts(page).verdict).toContainText("Allowed");
  await expect(parts(page).fullLink).toHaveAttribute(
    "href",
    new RegExp(`^${siteUrl}#edited&robots=`),
  );
});

test("another origin needs Access-Control-Allow-Origin", async ({ page, visit, hosts, guard }) => {
  guard.allowError(/Access-Control-Allow-Origin|ERR_FAILED/);
  const other = hosts.plain.url.replace("localhost", "127.0.0.1");
  guard.allowOrigin(other);
  const refusal = page.waitForEvent("console", (message) => message.text().includes("CORS"));
  await visit(markup(), { server: "plain", head: LOADER.replace('src="', `src="${other}`) });
  await refusal;
  await expect(page.getByText("Disallow: /cgi-bin/")).toBeVisible();
});

test("two copies of the loader do not clash", async ({ page, visit }) => {
  await visit(markup(), { head: LOADER + LOADER.replace(".js", ".js?again") });
  await expect(parts(page).verdict).toContainText("Blocked");
});

test("a fenced code block becomes a widget, and other blocks stay", async ({ page, visit }) => {
  const block = (language: string) =>
    `<pre><code class="language-${language}"># url: /a\nUser-agent: *<br>Disallow: /a\n</code></pre>`;
  await visit(block("robots-playground") + block("robots"));
  await expect(parts(page).verdict).toContainText(/Blocked.*Googlebot.*line 2/);
  await expect(page.locator("main > pre")).toHaveCount(1);
});

test("a block is read however an editor has marked up its lines", async ({ page, visit }) => {
  const blocks = [
    "\n  User-agent: *\n  Disallow: /a\n",
    "<pre><div>User-agent: *</div><div>Disallow: /a<br></div></pre>",
    "<pre><button>Copy</button><code><b>User-agent</b>: *\r\nDisallow: /a</code></pre>",
  ];
  await visit(blocks.map((it) => `<robots-playground url="/a">${it}</robots-playground>`).join(""));
  await expect(parts(page).verdict).toContainText(blocks.map(() => /Blocked.*line 2/));
});

test("from file://, static text says why nothing runs", async ({ page, guard }) => {
  guard.allowError(/CORS|ERR_FAILED/);
  for (const name of ["index.html", "embed.html"]) {
    await page.goto(pathToFileURL(`dist/${name}`).href);
    await expect(page.getByText("file://")).toBeVisible();
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the pre is readable, and embed.html says why it is empty", async ({ page, visit }) => {
    await visit(markup());
    await expect(page.getByText("Disallow: /cgi-bin/")).toBeVisible();
    await page.goto("embed.html");
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });
});
