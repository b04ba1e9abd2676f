// The loader in the npm package, which has no site beside it.

import { register } from "../src/embed/register";

register(undefined);
