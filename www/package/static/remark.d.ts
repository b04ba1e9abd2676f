/** Wraps each code block fenced as `robots-playground` in a `<robots-playground>` element. */
export default function robotsPlayground(): (tree: { type: string }) => void;
