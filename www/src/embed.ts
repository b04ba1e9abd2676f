// The loader that other pages include from the site.

import { register } from "./embed/register";

register((path) => new URL(path, import.meta.url));
