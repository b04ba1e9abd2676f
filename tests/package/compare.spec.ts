import { expect, test } from "@playwright/test";
import { Project } from "./install";

let project: Project;
test.beforeAll(() => {
  project = new Project().install();
});
test.afterAll(() => project.remove());

test("diff gives an example of each change, the settings, and a list's flips", () => {
  const { diff, markdown } = project.evaluate((Robots) => {
    const old = new Robots("User-agent: *\nDisallow: /a\n");
    const next = "User-agent: *\nDisallow: /a\nDisallow: /b\nCrawl-delay: 2\n";
    const options = { crawlers: ["Slurp"], urls: "/a/1\n/b/1\n=1+1 =" };
    return { diff: old.diff(next, options), markdown: old.diffMarkdown(next, options) };
  });
  expect(diff).toMatchObject({
    proven: true,
    same: false,
    changes: [{ crawler: "Slurp", url: "/b/1", allowed: false, old_line: null, line: 3 }],
    examples: [{ path: "/b" }],
    settings: [{ key: "Crawl-delay", was: null, value: "2" }],
    warnings: [expect.stringContaining("Row 3")],
  });
  expect(markdown).toContain("| `/b/1` | Allowed");
  project.compile(`import type { DiffResult } from "robots-playground";
    export const value: DiffResult = ${JSON.stringify(diff)};`);
});

test("test explains a failure, and throws at a line that is no expectation", () => {
  const run = project.evaluate((Robots) =>
    new Robots("User-agent: *\nDisallow: /a\n").test("block Slurp /a\nallow Slurp /a/b"),
  );
  expect(run).toMatchObject({
    passed: false,
    results: [
      { passed: true },
      { line: 2, passed: false, result: { explanation: expect.any(Array) } },
    ],
  });
  project.compile(`import type { TestRun } from "robots-playground";
    export const value: TestRun = ${JSON.stringify(run)};`);
  expect(() => project.evaluate((Robots) => new Robots("").test("what"))).toThrow(/Line 1/);
});
