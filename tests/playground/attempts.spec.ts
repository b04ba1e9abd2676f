import { expect, test } from "../harness";
import { Playground } from "../support/playground";

const SOLUTION = "User-agent: *\nDisallow: /cart/";
const progress = (page) => page.getByRole("status", { name: "Progress" });

async function writeExercise(page, title: string) {
  const site = new Playground(page);
  await page.goto("./#view=learn");
  await site.button("Write an exercise").click();
  await page.getByLabel("Title").fill(title);
  await expect(page.locator(".exact-contents")).toContainText(title);
  return { site, link: await page.getByLabel("Link to the exercise").inputValue() };
}

test("an attempt and a teacher's starting file both survive a visit to Check", async ({ page }) => {
  const { site } = await writeExercise(page, "One");
  await site.write("# the start");
  const visitCheck = async (text: string) => {
    await site.show("Check");
    await site.write(text);
    await site.show("Learn");
  };
  await visitCheck("# checked");
  await expect(site.robots).toHaveText("# the start");
  await site.button("Try it as a learner").click();
  await expect(progress(page)).toBeVisible();
  await site.write("# the attempt");
  await visitCheck("# checked again");
  await expect(site.robots).toHaveText("# the attempt");
  await site.button("Start again").click();
  await expect(site.robots).toHaveText("# the start");
  await site.button("Undo").click();
  await expect(site.robots).toHaveText("# the attempt");
  await site.button("Edit this exercise").click();
  await expect(site.robots).toHaveText("# the start");
});

test("each exercise keeps its answer, also once it is solved", async ({ page }) => {
  const { site, link: first } = await writeExercise(page, "One");
  const { link: second } = await writeExercise(page, "Two");
  const answers = { [first]: SOLUTION, [second]: "# not yet" };
  for (const [link, answer] of Object.entries(answers)) {
    await page.goto(link);
    await expect(progress(page)).toHaveText("1 of 2 goals met");
    await site.write(answer);
  }
  await page.goto("about:blank");
  await page.goto(first);
  await expect(progress(page)).toContainText("Solved.");
  await page.reload();
  await expect(progress(page)).toContainText("Solved.");
  await page.goto(second);
  await expect(site.robots).toHaveText("# not yet");
});

test("a solved lesson keeps its answer", async ({ page }) => {
  const site = new Playground(page);
  await page.goto("./#lesson=empty-disallow");
  await site.button("Just show me").click();
  await site.write(SOLUTION);
  await expect(progress(page)).toContainText("Solved.");
  await page.goto("about:blank");
  await page.goto("./#lesson=empty-disallow");
  await expect(site.robots).toContainText("/cart/");
  await site.expectDrafts([/empty Disallow.*Your answer/]);
});

test("progress that the browser refuses to store is reported, and still counted", async ({
  page,
}) => {
  await page.addInitScript(`Storage.prototype.setItem = () => { throw new Error("no"); }`);
  const site = new Playground(page);
  await page.goto("./#lesson=empty-disallow");
  await site.button("Just show me").click();
  await site.write(SOLUTION);
  await expect(page.getByRole("alert")).toContainText("could not save that you solved");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
});

test("a robots.txt dropped on the starting file or the solution goes there", async ({ page }) => {
  const { site } = await writeExercise(page, "One");
  await site.drop(site.robots, "a.txt", "User-agent: *\nDisallow: /start");
  await expect(site.robots).toContainText("/start");
  const solution = page.getByRole("textbox", { name: "Solution", exact: true });
  await site.drop(solution, "b.txt", "User-agent: *\nDisallow: /solved");
  await expect(solution).toContainText("/solved");
  await expect(site.robots).toContainText("/start");
});
