import { type BrowserContext, expect } from "@playwright/test";

/** Fails a test on a console error, an uncaught exception or a request to another origin. */
export class Guard {
  #errors: string[] = [];
  #requests: string[] = [];
  #allowedErrors: RegExp[] = [];
  #allowedOrigins = new Set<string>();

  constructor(context: BrowserContext) {
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      this.#errors.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (event) => this.#errors.push(String(event.error())));
    context.on("request", (request) => this.#requests.push(request.url()));
  }

  /** For an error that the test provokes on purpose. */
  allowError(pattern: RegExp) {
    this.#allowedErrors.push(pattern);
  }

  /** For a further server that the test has started. */
  allowOrigin(url: string) {
    this.#allowedOrigins.add(new URL(url).origin);
  }

  expectNoProblem() {
    const errors = this.#errors.filter((text) => !this.#allowedErrors.some((p) => p.test(text)));
    const strays = this.#requests.filter(
      (url) => /^(http|ws)/.test(url) && !this.#allowedOrigins.has(new URL(url).origin),
    );
    expect(errors, "console errors").toEqual([]);
    expect(strays, "requests to other origins").toEqual([]);
  }
}
