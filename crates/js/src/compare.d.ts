export interface DiffOptions {
  /** Default: every known crawler, every name in either file, and any other name. */
  crawlers?: string[];
  /** Lines, CSV, TSV or a sitemap. `changes` then holds its URLs, and `examples` the examples. */
  urls?: string;
  /** The site that the files cover; the list's other sites are set apart. */
  site?: string;
  /** The list's URL column, by name or number. */
  column?: string;
  /** Search this many times as long before giving up on a proof. */
  effort?: number;
}

export interface DiffResult {
  /** False if the search ran out of budget, so that there may be more changes. */
  proven: boolean;
  /** Proved: no verdict changes, and no setting that has an effect. */
  same: boolean;
  /** Newly blocked first. */
  changes: Change[];
  examples?: Change[];
  /** Changes that happen only under another reading of a crawler's sources. */
  possible_changes: Change[];
  settings: SettingChange[];
  /** Records that a very large result leaves out. Each change keeps at least one. */
  left_out: number;
  /** Rows of the list that could not be judged. */
  warnings?: string[];
}

export interface Change {
  /** A token; `*` stands for any name that is neither known nor in the files. */
  crawler: string;
  path: string;
  was_allowed: boolean;
  allowed: boolean;
  old_line: number | null;
  line: number | null;
  /** Another reading of the sources disputes the old or the new verdict. */
  assumed: boolean;
  /** A browser would rewrite the path: check it with `raw: true`. */
  raw: boolean;
  /** As the list gave it. */
  url?: string;
  /** What the crawler would have to do for a possible change to happen. */
  readings?: string[];
}

export interface SettingChange {
  /** Such as `Crawl-delay`, `Sitemap` or `Content-Signal`. */
  key: string;
  was: string | null;
  value: string | null;
  old_line: number | null;
  line: number | null;
  /** Null for a line that speaks for the whole file. */
  crawlers: string[] | null;
  /** False for a delay that these crawlers ignore, or cap at the same value. */
  has_effect: boolean;
  readings?: string[];
}

export interface TestOptions {
  /** Also fail a verdict that another reading of the sources would turn. */
  strict?: boolean;
  html?: string;
  headers?: string;
  now?: Date | string;
}

export interface TestRun {
  passed: boolean;
  results: {
    /** In the expectations, from 1. */
    line: number;
    expectation: string;
    passed: boolean;
    actual: string;
    /** With its `explanation`, for the first hundred failures. */
    result: CheckResult;
  }[];
}
