export interface ListOptions {
  /** Names or whole User-Agent headers. The default is Googlebot. */
  crawlers?: string[];
  /** The site that robots.txt covers. The default is the commonest at the top of the list. */
  site?: string;
  /** The name or number of a table's URL column. By default it is found by itself. */
  column?: string;
}

export interface SummaryOptions extends ListOptions {
  /** How many levels of folders to give. The default is 2. */
  depth?: number;
  /** Query parameters to do without, for `folding`. */
  fold?: string[];
}

export interface VerdictCounts {
  crawler: string;
  allowed: number;
  blocked: number;
  /** Among both: those that another reading of the crawler's sources would turn. */
  assumed: number;
}

export interface ListTotals {
  counts: VerdictCounts[];
  /** The rows that have no verdict. */
  set_apart: { row: number; text: string; kind: "no-url" | "other-site"; reason: string }[];
  warnings: string[];
  /** How the list was read, such as which column. */
  notes: string[];
}

export interface ListResult extends ListTotals {
  /** One for each crawler and URL, crawler by crawler. */
  results: CheckResult[];
}

export interface ListSummary extends ListTotals {
  folders: (VerdictCounts & {
    folder: string;
    depth: number;
    urls: number;
    has_subfolders: boolean;
  })[];
  /** `line` and `rule` are null for the URLs that no rule decides. */
  rules: {
    crawler: string;
    line: number | null;
    rule: string | null;
    allowed: boolean;
    urls: number;
    assumed: number;
  }[];
  /** `duplicates` is how many URLs fewer there would be without the parameter. */
  parameters: {
    name: string;
    urls: number;
    values: number;
    duplicates: number;
    clean_param_line: number | null;
  }[];
  /** What the file's Clean-param lines make of the list for Yandex. */
  clean_param: UrlCounts | null;
  folding:
    | (UrlCounts & {
        parameters: string[];
        pages_without_plain_url: number;
        example: [before: string, after: string] | null;
        disallow_lines: string[];
        clean_param_line: string;
      })
    | null;
}

/** Of distinct URLs. */
export interface UrlCounts {
  urls_before: number;
  urls_after: number;
  urls_changed: number;
}

/** The same keys as `robots log --format json`. */
export interface LogResult {
  requests: number;
  /** From browsers, and from programs that do not call themselves crawlers. */
  other_requests: number;
  unreadable_lines: number;
  first_unreadable_lines: number[];
  hosts: string[];
  crawlers: CrawlerVisits[];
  notes: string[];
}

export interface CrawlerVisits {
  /** By the User-Agent that it claims, which anyone can forge. */
  crawler: string;
  operator: string | null;
  obeys: CheckResult["obeys"];
  requests: number;
  robots_txt_requests: number;
  forbidden: number;
  assumed: number;
  busiest_minute: number;
  crawl_delay: number | null;
  written_delay: number | null;
  /** At least this many requests came before the delay was over. Null if none applies. */
  too_soon: number | null;
  forbidden_requests: {
    crawler: string;
    path: string;
    requests: number;
    line: number | null;
    assumed: boolean;
    first_log_line: number;
  }[];
}
