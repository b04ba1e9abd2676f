import { expect, test } from "@playwright/test";
import { Project } from "./install";

let project: Project;
test.beforeAll(() => {
  project = new Project().install();
});
test.afterAll(() => project.remove());

test("lint gives the command line's findings, for the file and a page", () => {
  const findings = project.evaluate((Robots) =>
    new Robots("User-agent: *\nDisallow: cart\nDisallow: /a/\n").lint({
      url: new URL("https://example.com/a/b"),
      html: "<meta name=robots content=noindex>",
    }),
  );
  expect(findings).toMatchObject([
    { id: "missing-slash", severity: "error", line: 2, document: "robots", start: 24, end: 28 },
    { id: "noindex-behind-disallow", severity: "warning", line: 1, document: "html" },
  ]);
});

test("fix applies only what is proved to change nothing", () => {
  const result = project.evaluate((Robots) => {
    const text = "User-agent: *\r\nDisallow: /a/\r\nDisallow: /a/\r\nDisallow: cart";
    const { bytes, applied } = new Robots(text).fix();
    return { text: new TextDecoder().decode(bytes), applied };
  });
  expect(result).toEqual({
    text: "User-agent: *\r\nDisallow: /a/\r\nDisallow: cart",
    applied: { "duplicate-rule": 1 },
  });
});
