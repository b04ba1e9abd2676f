// The bookmarklet. It runs on the user's own site, where CORS does not keep it from robots.txt.

/** Its address. `metaNames` are the names, in lower case, to which any crawler listens. */
export function bookmarklet(playground: string, metaNames: string[]): string {
  const call = `void (${openPlayground})(${JSON.stringify(playground)},${JSON.stringify(metaNames)})`;
  return `javascript:${encodeURIComponent(call)}`;
}

/** This travels as text, so it can use nothing from outside itself. */
async function openPlayground(playground: string, metaNames: string[]): Promise<void> {
  const LONGEST_ADDRESS = 2_000_000;
  // A tab opened after a wait would be taken for a pop-up.
  const tab = window.open();
  try {
    const url = location.origin + location.pathname + location.search;
    const [file, page] = await Promise.all([
      fetch(`${location.origin}/robots.txt`, { credentials: "omit", cache: "no-store" }),
      fetch(url, { method: "HEAD", cache: "no-store" }),
    ]);
    const bytes = new Uint8Array(file.ok ? await file.arrayBuffer() : new ArrayBuffer(0));
    const robots = Array.from(bytes, (byte) =>
      byte < 128 ? encodeURIComponent(String.fromCharCode(byte)) : `%${byte.toString(16)}`,
    );
    const header = page.headers.get("X-Robots-Tag");
    const tags = Array.from(document.querySelectorAll<HTMLMetaElement>("meta[name]"))
      .filter(({ name }) => metaNames.includes(name.trim().toLowerCase()))
      .map(({ outerHTML }) => outerHTML);
    const fields = Object.entries({
      url,
      html: tags.join("\n"),
      headers: header === null ? "" : `X-Robots-Tag: ${header}`,
      status: file.status === 200 ? "" : `${file.status}`,
    }).map(([key, value]) => `&${key}=${encodeURIComponent(value)}`);
    const address = `${playground}#robots=${robots.join("")}${fields.join("")}`;
    if (address.length > LONGEST_ADDRESS) throw new Error("the file is too large for a link");
    if (tab) tab.opener = null;
    (tab ?? window).location.href = address;
  } catch (error) {
    tab?.close();
    alert(
      `This site could not be read (${error}). Open its /robots.txt and copy the text instead.`,
    );
  }
}
