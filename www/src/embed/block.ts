/** The robots.txt that an author wrote in the element: its `pre`, or else its own loose text. */
export function blockOf(element: HTMLElement): string {
  // Documentation tools put a copy button in the `pre`, beside the `code`.
  const block = element.querySelector("pre code") ?? element.querySelector("pre");
  const nodes = block ? [block] : [...element.childNodes].filter((node) => node instanceof Text);
  return nodes.map(textOf).join("");
}

/** Highlighters and content editors make lines with `br` or `div`, which `textContent` ignores. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof HTMLBRElement) return "\n";
  const text = [...node.childNodes].map(textOf).join("");
  const isOpenLine = node instanceof HTMLDivElement && !text.endsWith("\n");
  return isOpenLine ? `${text}\n` : text;
}
