import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFitsPhone, test } from "./harness";

const editor = (page, name = "robots.txt") => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const progress = (page) => page.getByRole("status", { name: "Progress" });

/** Waits for CodeMirror, so that the swap cannot fall between focusing and typing. */
async function write(page, name, text) {
  await expect(editor(page, name)).toHaveAttribute("contenteditable", "true");
  await editor(page, name).fill(text);
}

test("lessons are fetched only when Learn is opened", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("lessons.json") && fetched.push(request));
  await page.goto("./");
  await expect(page.getByRole("status", { name: "Verdict" })).toBeVisible();
  expect(fetched).toHaveLength(0);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByRole("link", { name: "Start", exact: true })).toBeVisible();
  expect(fetched).toHaveLength(1);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test("a lesson goes from a prediction to green goals, and is remembered", async ({ page }) => {
  await page.goto("./#lesson=named-groups");
  await expect(button(page, "Allowed")).toBeVisible();
  await expect(page.getByText("Nothing is inherited")).toHaveCount(0);
  await button(page, "Blocked").click();
  await expect(page.getByRole("status", { name: "The answer" })).toContainText(
    "Not quite. The answer: Allowed.",
  );
  await expect(progress(page)).toHaveText("4 of 5 goals met");

  await write(page, "robots.txt", "User-agent: *\nDisallow: /");
  await expect(progress(page)).toHaveText("3 of 5 goals met");
  await button(page, "Why: Googlebot may fetch /").click();
  await expect(page.getByRole("list", { name: "Goals" })).toContainText("One rule matches");
  await page.getByText("Show a hint").click();
  await page.getByText("Show a solution").click();
  await page.getByText("step by step").click();
  await expectAccessible(page);
  await expectFitsPhone(page);

  const shared = "Disallow: /admin/\n";
  await write(
    page,
    "robots.txt",
    `User-agent: *\n${shared}User-agent: Googlebot\n${shared}Disallow: /drafts`,
  );
  await expect(progress(page)).toContainText("Solved.");
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Solved" })).toContainText(
    "a named group",
  );
});

test("every lesson starts unsolved and is solved by its solution", async ({ page }) => {
  test.slow();
  const lessons = JSON.parse(readFileSync("dist/lessons.json", "utf8"));
  await page.goto(`./#lesson=${lessons[0].slug}`);
  for (const lesson of lessons) {
    await expect(page.getByRole("heading", { name: lesson.title })).toBeFocused();
    await button(page, lesson.choices.find((choice) => choice.is_right).label).click();
    await expect(page.getByRole("status", { name: "The answer" })).toContainText("Right.");
    await expect(progress(page)).toContainText("goals met");
    await page.getByText("Show a solution").click();
    await button(page, "Use this solution").click();
    await expect(progress(page)).toContainText("Solved.");
    const name = lesson === lessons.at(-1) ? "All lessons" : "On to the next lesson";
    await page.getByRole("link", { name }).click();
  }
  await expect(page.getByText(`${lessons.length} of ${lessons.length} solved`)).toBeVisible();
});

test("a lesson can be done by keyboard alone", async ({ page }) => {
  await page.goto("./#lesson=empty-disallow");
  await expect(page.getByRole("heading", { name: "an empty Disallow" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(button(page, "Allowed")).toBeFocused();
  await expect(editor(page)).toHaveAttribute("contenteditable", "true");
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(editor(page)).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("Disallow: /cart/");
  await expect(progress(page)).toContainText("Solved.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#lesson=prefixes$/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "an empty Disallow" })).toBeVisible();
});

test("a lesson leaves the user's own file alone", async ({ page }) => {
  await page.goto("./");
  await write(page, "robots.txt", "# mine");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await button(page, "Just show me").click();
  await write(page, "robots.txt", "# the lesson's");
  await button(page, "Start again").click();
  await expect(editor(page)).toContainText("Disallow:");
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await expect(editor(page)).toHaveText("# mine");
});

test("unfinished edits outlive a reload, until the learner starts again", async ({ page }) => {
  await page.goto("./#lesson=named-groups");
  await button(page, "Allowed").click();
  await write(page, "robots.txt", "User-agent: *\nDisallow: /");
  await expect(progress(page)).toHaveText("3 of 5 goals met");
  await page.reload();
  await expect(progress(page)).toHaveText("3 of 5 goals met");
  await expect(page.getByText("step by step")).toContainText("Allowed");

  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(button(page, "Just show me")).toBeVisible();
  await page.goBack();
  await button(page, "Start again").click();
  await expect(progress(page)).toHaveText("4 of 5 goals met");
  await page.reload();
  await expect(button(page, "Just show me")).toBeVisible();
  await expect(progress(page)).toHaveCount(0);
});

test("an unknown lesson and a failed download are explained", async ({ page, guard }) => {
  guard.allowError(/ERR_FAILED/);
  await page.route("**/lessons.json", (route) => route.abort(), { times: 1 });
  await page.goto("./#lesson=nothing");
  await expect(page.getByRole("alert")).toContainText("The lessons did not load.");
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveText("There is no lesson called “nothing”.");
  await expect(page.getByRole("link", { name: "Start", exact: true })).toBeVisible();
});

test("a teacher's exercise is checked, handed out and solved, and its text stays text", async ({
  page,
  context,
}) => {
  const markup = "<img src=x onerror=alert(1)> **bold** [a](https://example.com)";
  const checks = page.getByRole("status", { name: "Checks of the exercise" });
  await page.goto("./#view=learn");
  await button(page, "Write an exercise").click();
  await page.getByLabel("Title").fill(`Title ${markup}`);
  await page.getByLabel("Task").fill(`Task ${markup}`);
  await write(page, "Goals", "blok Slurp /a");
  await expect(checks).toContainText("Line 1 of the goals");
  await write(page, "Goals", "block Slurp /a");
  await expect(checks).toContainText("Disallow: / solves it");
  await write(page, "Goals", "block Slurp /a\nnoindex Slurp /b");
  await write(page, "Solution", "User-agent: *\nDisallow: /a");
  await expect(checks).toContainText("The solution misses a goal");
  await write(page, "Meta tags or page HTML", '<meta name="robots" content="all">');
  await page.getByLabel("Meta tags of the solution").fill("<meta name=robots content=noindex>");
  await expect(checks).toContainText("The solution meets every goal");
  await expectAccessible(page);
  await expectFitsPhone(page);

  const link = await page.getByLabel("Link to the exercise").inputValue();
  const iframe = await page.getByLabel("Iframe snippet").inputValue();
  for (const address of [link, iframe.match(/src="([^"]+)"/)[1]]) {
    const learner = await context.newPage();
    await learner.goto(address);
    await expect(learner.getByText(`Title ${markup}`)).toBeVisible();
    await expect(learner.getByText(`Task ${markup}`)).toBeVisible();
    await expect(learner.locator("img[src=x]")).toHaveCount(0);
    await expect(progress(learner)).toHaveText("0 of 2 goals met");
    await editor(learner).fill("User-agent: Slurp\nDisallow: /a");
    await editor(learner, "Meta tags or page HTML").fill("<meta name=slurp content=none>");
    await expect(progress(learner)).toContainText("Solved.");
    await expectAccessible(learner);
    await expectFitsPhone(learner);
  }
});
