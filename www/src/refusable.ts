/** Runs something that the browser may refuse, such as storage or history in a sandboxed frame. */
export function refusable<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
