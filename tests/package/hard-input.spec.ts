// Large and hostile input through every method, under caps that only a blow-up would reach.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Project } from "./install";

let project: Project;
test.beforeAll(() => {
  project = new Project().install().capMemory(512);
});
test.afterAll(() => project.remove());
test.slow();

const lines = (count: number, line: (number: number) => string) =>
  Array.from({ length: count }, (_, number) => `${line(number)}\n`).join("");

const EVERYONE = "User-agent: *\n";
const LONG = `/${"a".repeat(2048)}`;

/** Each with a path that it blocks for bot9999, and one that it allows. */
const FILES: [name: string, file: () => string | Buffer, blocked: string, allowed: string][] = [
  [
    "10,000 groups",
    () => lines(10_000, (n) => `User-agent: bot${n}\nDisallow: /${n}`),
    "/9999",
    "/a",
  ],
  [
    "10,000 agents with 10,000 rules",
    () => lines(10_000, (n) => `User-agent: bot${n}`) + lines(10_000, (n) => `Disallow: /${n}$`),
    "/9999",
    "/a",
  ],
  ["200 stars", () => `${EVERYONE}Disallow: /${"*a".repeat(200)}b$`, `${LONG}b`, LONG],
  [
    "a line of 1 MiB",
    () => `${EVERYONE}Disallow: /b\nDisallow: /`.padEnd(1 << 20, "x"),
    "/b",
    "/x",
  ],
  [
    "random bytes",
    () => {
      const noise = createHash("shake256", { outputLength: 256 << 10 }).update("seed");
      return Buffer.concat([Buffer.from(`${EVERYONE}Disallow: /b\n`), noise.digest()]);
    },
    "/b",
    "/a",
  ],
];

for (const [name, file, blocked, allowed] of FILES) {
  test(`${name}: every method answers`, () => {
    project.write("robots.txt", file());
    project.write("urls.txt", `${blocked}\n${allowed}`);
    const answers = project.evaluate(async (Robots) => {
      const { readFileSync } = process.getBuiltinModule("node:fs");
      const [bytes, list] = [readFileSync("robots.txt"), readFileSync("urls.txt", "utf8")];
      const [robots, urls, crawlers] = [new Robots(bytes), list.split("\n"), ["bot9999"]];
      const request = (url) =>
        `192.0.2.1 - - [10/Oct/2026:13:55:36 +0000] "GET ${url} HTTP/1.1" 200 1 "-" "bot9999"`;
      const pins = `block bot9999 ${urls[0]}\nallow bot9999 ${urls[1]}`;
      return {
        isAllowed: urls.map((url) => robots.isAllowed(url, "bot9999")),
        check: urls.map((url) => robots.check(url, "bot9999", { explain: true }).allowed),
        list: robots.checkList(list, { crawlers }).results.map((it) => it.allowed),
        summary: robots.summarizeList(list, { crawlers }).counts[0].blocked,
        log: robots.checkLog(urls.map(request).join("\n")).crawlers[0].forbidden,
        diff: new Robots("").diff(bytes, { crawlers, urls: list }).changes.map((it) => it.path),
        markdown: new Robots("").diffMarkdown(bytes, { crawlers }).includes("Newly blocked"),
        lint: robots.lint().every((it) => it.line > 0 && it.end <= bytes.length),
        test: [robots, new Robots(robots.fix().bytes)].map((it) => it.test(pins).passed),
      };
    });
    expect(answers).toEqual({
      isAllowed: [false, true],
      check: [false, true],
      list: [false, true],
      summary: 1,
      log: 1,
      diff: [blocked],
      markdown: true,
      lint: true,
      test: [true, true],
    });
  });
}

test("a line of 16 MiB is judged", () => {
  const verdicts = project.evaluate((Robots) => {
    const robots = new Robots("User-agent: *\nDisallow: /b\nDisallow: /".padEnd(16 << 20, "x"));
    return ["/b", "/x"].map((url) => robots.check(url, "Slurp").allowed);
  });
  expect(verdicts).toEqual([false, true]);
});

test("past a limit an error names it, and the object stays usable", () => {
  project.write("bomb.gz", Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(1 << 20, "a")))));
  const errors = project.evaluate((Robots) => {
    const bomb = process.getBuiltinModule("node:fs").readFileSync("bomb.gz");
    const [robots, large] = [new Robots("User-agent: *\nDisallow: /b"), "x".repeat((16 << 20) + 1)];
    const errors = [
      () => new Robots(large),
      () => robots.diff(large),
      () => robots.test(large),
      () => robots.check("/", "Slurp", { html: large }),
      () => robots.isAllowed(`/${"a".repeat(64 << 10)}`, "Slurp"),
      () => robots.checkList("<urlset>".repeat(500_000)),
      () => robots.checkList(bomb),
    ].map((call) => {
      try {
        return call() && "no error";
      } catch (error) {
        return error.message.match(/\d+ (.iB|elements)/)?.[0] ?? error.message;
      }
    });
    return [...errors, robots.isAllowed("/b", "Slurp")];
  });
  expect(errors).toEqual([...Array(4).fill("16 MiB"), "64 KiB", "16 elements", "256 MiB", false]);
});

test("deep nesting and a long base are read to the end", () => {
  const result = project.evaluate((Robots) => {
    const links = `<base href=/${"a".repeat(60_000)}/>${"<a href=b>".repeat(20_000)}`;
    const html = `${links}${"<div><span>".repeat(50_000)}<meta name=robots content=noindex>`;
    const result = new Robots("").check("/", "Slurp", { html });
    return [result.index, result.links.length, result.links[0].reason];
  });
  expect(result).toEqual(["no", 20_000, expect.stringContaining("not checked")]);
});

test("markup and escapes come back as given in data, and defused in sentences", () => {
  const result = project.evaluate((Robots) => {
    const hostile = "=1+1|<img/src=x>\u001B[2J\u009B";
    const text = `User-agent: *\nDisallow: /${hostile}\nDisallow: /*x\nSitemap: ${hostile}`;
    const robots = new Robots(text);
    const answer = robots.check(`/${hostile}`, "Slurp", { explain: true, headers: hostile });
    const findings = robots.lint().map((it) => it.message);
    const sentences = [...answer.explanation, ...findings, new Robots("").diffMarkdown(text)];
    return { url: answer.url, sentences: sentences.join(" ").replaceAll("\n", " ") };
  });
  expect(result.url).toBe("/=1+1|<img/src=x>\u001B[2J\u009B");
  expect(result.sentences).toContain("<U+001B>");
  expect(result.sentences).not.toMatch(/\p{Cc}/u);
});
