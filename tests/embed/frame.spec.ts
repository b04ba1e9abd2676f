import { expect, expectAccessible, expectFitsPhone, FILE, parts, test } from "./host";

const STATE = `robots=${encodeURIComponent(FILE)}&crawler=Slurp&url=%2Fcgi-bin%2Frun`;
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

for (const sandbox of ["", `sandbox="${SANDBOX}"`]) {
  test(`works in a frame of another origin ${sandbox}`, async ({ page, visit, siteUrl }) => {
    const frame = `<iframe src="${siteUrl}embed.html#${STATE}" width="800" ${sandbox}></iframe>`;
    const resizer = `<script>addEventListener("message", ({ data }) => {
      if (data.type === "robots-playground:height") document.querySelector("iframe").height = data.height;
    })</script>`;
    await visit(frame, { server: "plain", head: resizer });
    const widget = parts(page.frameLocator("iframe").locator("body"));
    const spareHeight = async () =>
      Number(await page.locator("iframe").getAttribute("height")) -
      (await widget.box.boundingBox()).height;
    await expect(widget.verdict).toContainText("Blocked");
    await widget.richFile.fill("User-agent: *");
    await expect(widget.verdict).toContainText("Allowed");
    await expect.poll(spareHeight).toBeCloseTo(0.5, -0.1);
    await widget.button("Why").click();
    await widget.box.locator(".steps").waitFor();
    await expect.poll(spareHeight).toBeCloseTo(0.5, -0.1);

    const opening = page.context().waitForEvent("page");
    await widget.fullLink.click();
    await expect(parts(await opening).verdict).toContainText("Allowed");
  });
}

test("a sandbox without scripts says what it lacks", async ({ page, visit, siteUrl, guard }) => {
  guard.allowError(/Blocked script execution/);
  await visit(`<iframe sandbox src="${siteUrl}embed.html#${STATE}"></iframe>`, { server: "plain" });
  await expect(page.frameLocator("iframe").getByText("allow-scripts")).toBeVisible();
});

test("follows its fragment, and names a broken one", async ({ page }) => {
  await page.goto(`embed.html#${STATE}&readonly&theme=dark`);
  await expect(parts(page).url).not.toBeEditable();
  await expect(parts(page).box).toHaveCSS("color-scheme", "dark");
  await page.goto("embed.html#v1.AAAA");
  await expect(page.getByRole("alert")).toContainText("broken");
  await expect(parts(page).verdict).toContainText("No verdict");
  await page.goto(`embed.html#${STATE}`);
  await expect(parts(page).verdict).toContainText("Blocked");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("is noindex, passes axe and fits a phone", async ({ page }) => {
  await page.goto(`embed.html#${STATE}`);
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  await parts(page).richFile.waitFor();
  await expectAccessible(page);
  await expectFitsPhone(page);
});
