// The package in Node, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import { loader } from "./load";

export const load = loader((url) => readFile(url));
