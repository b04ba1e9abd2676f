// The loader that other pages include from the site.

import { register } from "./embed/register";

register(new URL("./", import.meta.url).href);
