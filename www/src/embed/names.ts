export const TAG = "robots-playground";

/** Markdown tools put this class on the `code`, on the `pre`, or on a box around it. */
export const FENCE = ".language-robots-playground";
