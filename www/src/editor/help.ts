// Completion and hover help.

import type { Extension } from "@codemirror/state";

/** Asks Rust's `findings::editor_help`. Lines count from 1, columns in UTF-16 from 0. */
export type Ask = (kind: string, line: number, column: number) => Promise<unknown>;

export function help(_ask: Ask): Extension {
  return [];
}
