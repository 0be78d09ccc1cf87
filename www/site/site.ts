// What the course's own pages do beside their figures.

import { recordProgress, showProgress } from "./progress.js";

/** The whole course is fetched for offline use once the page has had the network to itself. */
const OFFLINE_DELAY_MILLISECONDS = 3000;

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register(new URL("service-worker.js", import.meta.url));
}

// Without HTTPS, or where storage is blocked, the course simply needs the network.
addEventListener("load", () =>
  setTimeout(() => keepOffline().catch(() => {}), OFFLINE_DELAY_MILLISECONDS),
);

// Safari's keyboard reaches a formula that scrolls only if it can take the focus.
const formulas = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});
for (const formula of document.querySelectorAll("math[display=block]")) formulas.observe(formula);

recordProgress();
// Also when the back button brings the contents back as they were left.
addEventListener("pageshow", showProgress);
