import { expect, test } from "@playwright/test";
import { Project } from "./install";

let project: Project;
test.beforeAll(() => {
  project = new Project().install();
});
test.afterAll(() => project.remove());

function expectType(name: string, value: unknown) {
  project.compile(`import type { ${name} } from "robots-playground";
    export const value: ${name} = ${JSON.stringify(value)};`);
}

test("checkList judges each row, and sets apart those that it cannot", () => {
  const list = project.evaluate((Robots) =>
    new Robots("User-agent: *\nDisallow: /a\n").checkList(
      "Title;URL\nA;https://a.test/a\nB;n/a\nC;https://b.test/",
      { crawlers: ["Slurp", "bingbot"] },
    ),
  );
  expect(list.results).toMatchObject([
    { crawler: "Slurp", path: "/a", allowed: false },
    { crawler: "bingbot", path: "/a", allowed: false },
  ]);
  expect(list.set_apart).toMatchObject([
    { row: 3, kind: "no-url" },
    { row: 4, kind: "other-site" },
  ]);
  expectType("ListResult", list);
});

test("summarizeList counts by folder, rule and parameter", () => {
  const summary = project.evaluate((Robots) =>
    new Robots("User-agent: *\nDisallow: /a/\nClean-param: s\n").summarizeList(
      new TextEncoder().encode("/a/x?s=1\n/a/x?s=2\n/b"),
      { fold: ["s"] },
    ),
  );
  expect(summary).toMatchObject({
    folders: [{ folder: "/" }, { folder: "/a/", blocked: 2 }],
    rules: [{ line: 2, urls: 2 }, { line: null }],
    parameters: [{ name: "s", duplicates: 1 }],
    clean_param: { urls_after: 2 },
    folding: { disallow_lines: ["Disallow: /*?s=", "Disallow: /*&s="] },
  });
  expectType("ListSummary", summary);
});

test("checkLog gives each crawler's visits", () => {
  const log = project.evaluate((Robots) =>
    new Robots("User-agent: *\nDisallow: /a\n").checkLog(
      '::1 - - [01/Mar/2024:10:00:00 +0000] "GET /a HTTP/1.1" 200 9 "-" "Yahoo! Slurp"',
    ),
  );
  expect(log.crawlers).toMatchObject([{ crawler: "Slurp", forbidden: 1 }]);
  expectType("LogResult", log);
});
