export interface LintOptions {
  /** The page's URL, for the lints that join a page to robots.txt. */
  url?: string | URL;
  /** The page's meta tags, or all of its HTML. */
  html?: string;
  /** The page's response headers, one on each line. */
  headers?: string;
  /** The time that `unavailable_after` is compared with. The default is the present. */
  now?: Date | string;
}

/** The same keys as `robots lint --format json`. */
export interface Finding {
  /** Stable, such as "missing-slash". */
  id: string;
  severity: "error" | "warning" | "note";
  /** From 1, in `document`. */
  line: number;
  /** What is wrong, which crawlers it affects and what to do. */
  message: string;
  document: "robots" | "html" | "headers";
  /** In bytes of UTF-8 from the start of `document`. */
  start: number;
  end: number;
  /** What its fix in the playground does, if it has one. */
  fix: string | null;
}

export interface Fixed {
  /** The file after the fixes. Every other byte is as it was. */
  bytes: Uint8Array;
  /** How many fixes were applied, by the id of their lint. */
  applied: Record<string, number>;
}
