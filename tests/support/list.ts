import type { Page } from "@playwright/test";

const ROBOTS = `User-agent: *
Crawl-delay: 5
Disallow: /shop/
Allow: /shop/lamps
Clean-param: ref
`;

/** Opens the URL list view, and returns its parts. */
export async function openList(page: Page, fields: Record<string, string> = {}) {
  const state = Object.entries({ robots: ROBOTS, crawler: "Googlebot", view: "list", ...fields });
  await page.goto(`./#${state.map(([k, v]) => `${k}=${encodeURIComponent(v)}`).join("&")}`);
  const scroller = page.getByRole("group", { name: "Rows" });
  return {
    editor: page.getByRole("textbox", { name: "Addresses to check" }),
    counts: page.getByRole("status", { name: "Counts" }),
    explanation: page.getByRole("region", { name: "Explanation" }),
    scroller,
    rows: scroller.locator("tbody tr"),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    open: (name: string, content: string | Buffer) =>
      page.getByLabel("Open a list").setInputFiles({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(content),
      }),
  };
}

/** Every fourth is blocked. */
export function manyUrls(count: number) {
  const url = (_: unknown, at: number) => `https://a.test/${at % 4 ? "blog" : "shop"}/${at + 1}`;
  return Array.from({ length: count }, url).join("\n");
}
