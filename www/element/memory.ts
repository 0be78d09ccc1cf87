// Keeps the reader's work in a full lab through a reload, for as long as the tab lives.

import type { Settings } from "./protocol.js";

/** The nth figure of a page, as its author wrote it. */
function key(element: Element): string {
  const place = [...document.querySelectorAll(element.localName)].indexOf(element);
  const attributes = [...element.attributes]
    .filter(({ name }) => name !== "style" && name !== "class")
    .map(({ name, value }) => `${name}=${value}`);
  return `rasterlab:${location.pathname}:${place}:${attributes.join("&")}`;
}

export function remember(element: Element, settings: Settings): void {
  withStorage((storage) => storage.setItem(key(element), JSON.stringify(settings)));
}

/** A link that is followed shows what it says; only a page that comes back gets the work back. */
export function recall(element: Element): Settings | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // An iframe is not told that its page was reloaded.
  const cameBack = navigation?.type !== "navigate" || window.parent !== window;
  return withStorage((storage) => {
    if (!cameBack) storage.removeItem(key(element));
    return JSON.parse(storage.getItem(key(element)) ?? "null") ?? undefined;
  });
}

/** In a sandboxed iframe, or with storage blocked, even looking at it throws. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
