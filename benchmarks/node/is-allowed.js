// Times the npm package beside robots-parser, on the rows in the given JSON file.

import { readFileSync } from "node:fs";
import robotsParser from "robots-parser";
import { load } from "../../target/npm/node.js";

const SITE = "https://example.com";
const ROUNDS = 31;
const FEWEST_ROUNDS = 3;
const ALLOWANCE_MS = 3000;

const { Robots } = await load();
const parsers = [(text) => new Robots(text), (text) => robotsParser(`${SITE}/robots.txt`, text)];

console.log("| Work | Ours | robots-parser | Ratio | Target |\n|---|--:|--:|--:|--:|");
for (const { label, texts, paths, crawler } of JSON.parse(readFileSync(process.argv[2]))) {
  const urls = paths.map((path) => SITE + path);
  const work = (parse) => () => {
    for (const robots of texts.map(parse)) for (const url of urls) robots.isAllowed(url, crawler);
  };
  const [ours, peer] = (await medians(parsers.map(work))).map((time) => time / texts.length);
  console.log(`| ${label} | ${show(ours)} | ${show(peer)} | ${(peer / ours).toFixed(1)}x | 2x |`);
}

/** Contenders take turns, with a pause in which finalizers can run. */
async function medians(works) {
  const samples = works.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [position, work] of works.entries()) {
      const spent = samples[position].reduce((sum, time) => sum + time, 0);
      if (round >= FEWEST_ROUNDS && spent > ALLOWANCE_MS) continue;
      const start = performance.now();
      work();
      samples[position].push(performance.now() - start);
      await new Promise(setImmediate);
    }
  }
  return samples.map((times) => times.sort((a, b) => a - b)[times.length >> 1]);
}

function show(ms) {
  return ms < 1 ? `${Number((ms * 1000).toPrecision(3))} µs` : `${Number(ms.toPrecision(3))} ms`;
}
