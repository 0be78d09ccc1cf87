// Exporting work, and the warning that nothing else will keep it.

import { html, nothing } from "lit-html";
import { download } from "../../element/tools/download.js";
import { say } from "../words.js";
import { store } from "./store.js";
import { serialize } from "./work.js";

export function exportButton() {
  const save = () =>
    download(
      new Blob([serialize(store.work)], { type: "application/json" }),
      "rasterlab-exercises.json",
    );
  return html`<button @click=${save}>${say("export")}</button>`;
}

export function savingWarning(more: unknown = nothing) {
  if (!store.trouble) return nothing;
  return html`<p class="note warning" role="status">${say(`store.${store.trouble}`)} ${more}</p>`;
}
