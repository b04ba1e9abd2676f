// The package in browsers and bundlers.

import { loader } from "./load";

export const load = loader((url) => fetch(url));
