// The real source of the step on show, with its lines marked and its variables' values.

import { html } from "lit-html";
import cut from "../../../target/trunk/listings.json";
import type { Panel } from "../protocol.js";
import { addStyles } from "../sheet.js";
import styles from "../styles/trace.css";
import { say } from "../words.js";

addStyles(styles);

/** The functions that labs trace, by file and name. `xtask/src/site/traced.rs` cuts them out. */
const listings: Record<string, string> = cut;

export function trace({ source, lines, variables }: Panel & { kind: "trace" }) {
  const values = variables.map(
    ([name, value]) => html`<li><code>${name}</code> = ${say("plain", value)}</li>`,
  );
  const listing = listings[source] ?? "";
  const code = listing.split("\n").map((line) => {
    const text = line.trimStart();
    if (text === "" || text.startsWith("///")) return "";
    const indent = html`<span>${line.slice(0, -text.length)}</span>`;
    return lines.some((piece) => line.includes(piece))
      ? html`<div class="marked">${indent}<mark>${text}</mark></div>`
      : html`<div class=${text.startsWith("//") ? "comment" : ""}>${indent}<span>${text}</span></div>`;
  });
  return html`<div part="panel"><ul class="facts variables">${values}</ul>
    <div class="source" role="group" aria-label=${source}>${code}</div></div>`;
}
