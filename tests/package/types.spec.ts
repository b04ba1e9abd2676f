// The declarations are checked against what the engine really returns.

import { test } from "@playwright/test";
import { Project } from "./install";

let project: Project;
test.beforeAll(() => {
  project = new Project().install();
});
test.afterAll(() => project.remove());

test("real results have the declared types, with no key missing or extra", () => {
  const results = project.evaluate((Robots) => {
    const robots = new Robots("User-agent: *\nCrawl-delay: 0.5\nDisallow: /a\nDisallow: “/b”\n");
    const html = '<meta name="robots" content="noindex"><a href="/a">a</a><a href="/c">c</a>';
    const crawlers = [
      "Slurp",
      "Googlebot",
      "Google-Extended",
      "ChatGPT-User",
      "FeedFetcher-Google",
    ];
    return crawlers.flatMap((crawler) => [
      robots.check("/a", crawler),
      robots.check("/", crawler),
      robots.check("/", crawler, { html, explain: true }),
    ]);
  });
  project.compile(
    `import type { CheckResult } from "robots-playground";
    export const results: CheckResult[] = ${JSON.stringify(results)};`,
  );
});

test("the API and the element are typed", () => {
  project.compile(
    `import { load, type Robots } from "robots-playground";
    import "robots-playground/element";
    const api = await load();
    const robots: Robots = new api.Robots(new Uint8Array(), { status: 404 });
    robots.isAllowed(new URL("https://example.com/"), "Slurp") satisfies boolean;
    robots.check("/", "Slurp", { dialect: "yahoo" }).line satisfies number | null;
    // @ts-expect-error: there is no such dialect.
    robots.check("/", "Slurp", { dialect: "bing" });
    // @ts-expect-error: the crawler is required.
    robots.isAllowed("/");
    document.createElement("robots-playground")
      .addEventListener("result", ({ detail }) => detail.allowed satisfies boolean);`,
    "dom",
  );
});
