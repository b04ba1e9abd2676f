// The loader in the npm package, which has the lessons beside it but no site.

import { register } from "../src/embed/register";

register((path) =>
  path === "lessons.json" ? new URL("./lessons.json", import.meta.url) : undefined,
);
