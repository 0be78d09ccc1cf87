// Keeps the reader's work in a full lab through a reload, for as long as the tab lives.

import type { Settings } from "./protocol.js";
import { withStorage } from "./storage.js";

/** The nth figure of a page, as its author wrote it. */
function key(element: Element): string {
  const place = [...document.querySelectorAll(element.localName)].indexOf(element);
  const attributes = [...element.attributes]
    .filter(({ name }) => name !== "style" && name !== "class")
    .map(({ name, value }) => `${name}=${value}`);
  return `rasterlab:${location.pathname}:${place}:${attributes.join("&")}`;
}

export function remember(element: Element, settings: Settings): void {
  withStorage(() => sessionStorage.setItem(key(element), JSON.stringify(settings)));
}

/** A link that is followed shows what it says; only a page that comes back gets the work back. */
export function recall(element: Element): Settings | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // An iframe is not told that its page was reloaded.
  const cameBack = navigation?.type !== "navigate" || window.parent !== window;
  return withStorage(() => {
    if (!cameBack) sessionStorage.removeItem(key(element));
    return JSON.parse(sessionStorage.getItem(key(element)) ?? "null") ?? undefined;
  });
}
