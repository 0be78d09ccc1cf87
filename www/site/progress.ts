// Which lessons the reader has come to the end of. It is kept in this browser and nowhere else.

import { withStorage } from "../element/storage.js";

const PREFIX = "rasterlab:read:";

/** Ticks off the lessons in the contents, and points to the first one left. */
export function showProgress(): void {
  const entries = [...document.querySelectorAll<HTMLElement>("a[data-lesson]")];
  const isRead = (entry: HTMLElement) =>
    Boolean(withStorage(() => localStorage.getItem(PREFIX + entry.dataset.lesson)));
  const next = entries.some(isRead) && entries.find((entry) => !isRead(entry));
  for (const entry of entries) {
    entry.querySelector(".read")?.toggleAttribute("hidden", !isRead(entry));
    entry.querySelector(".next")?.toggleAttribute("hidden", entry !== next);
  }
}

/** A lesson counts as read once its end has come into view. */
export function recordProgress(): void {
  const { lesson } = document.body.dataset;
  const end = document.querySelector(".neighbours");
  if (!lesson || !end) return;
  new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    withStorage(() => localStorage.setItem(PREFIX + lesson, "yes"));
  }).observe(end);
}
