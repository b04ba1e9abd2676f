// A remark plugin for sites that React or another framework renders, such as Docusaurus. There
// the element must be in the built page, since the framework expects to find its own markup.

import type * as declared from "./static/remark";

interface MarkdownNode {
  type: string;
  lang?: string | null;
  data?: { hName?: string };
  children?: MarkdownNode[];
}

const robotsPlayground: typeof declared.default = () => (tree) => wrapFences(tree as MarkdownNode);
export default robotsPlayground;

function wrapFences({ children = [] }: MarkdownNode): void {
  children.forEach((node, index) => {
    if (node.type === "code" && node.lang === "robots-playground") {
      children[index] = { type: "widget", data: { hName: "robots-playground" }, children: [node] };
    } else {
      wrapFences(node);
    }
  });
}
