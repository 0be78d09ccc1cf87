/** In a sandboxed iframe, or with storage blocked, even looking at the storage throws. */
export function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
