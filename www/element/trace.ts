// The real source of the step on show, with its lines marked and its variables' values.

import { html } from "lit-html";
import { fetchBytes } from "../api/engine.js";
import type { Panel } from "./protocol.js";
import type { Session } from "./session.js";
import { say } from "./words.js";

/** The lines of each function that has been asked for. */
const listings = new Map<string, { lines: string[]; loading: Promise<unknown> | undefined }>();

export function trace(session: Session, { source, lines, variables }: Panel & { kind: "trace" }) {
  const listing = listings.get(source) ?? load(source);
  listing.loading?.then(() => session.invalidate());
  const values = variables.map(
    ([name, value]) => html`<li><code>${name}</code> = ${say("plain", value)}</li>`,
  );
  const code = listing.lines.map((line) => {
    const text = line.trimStart();
    const indent = `--indent:${line.length - text.length}`;
    return lines.some((piece) => line.includes(piece))
      ? html`<mark .style=${indent}>${text}</mark>`
      : html`<span class=${text.startsWith("//") ? "comment" : ""} .style=${indent}>${text}</span>`;
  });
  return html`<div part="panel"><ul class="facts">${values}</ul>
    <div class="source" role="group" aria-label=${source}>${code}</div></div>`;
}

function load(source: string) {
  const url = new URL(`source/${source.replace(/[/.#]/g, "-")}.txt`, import.meta.url);
  const listing = {
    lines: [] as string[],
    loading: fetchBytes(url)
      .then(
        (bytes) => new TextDecoder().decode(bytes),
        (error: Error) => `// ${error.message}`,
      )
      .then((text) => {
        listing.lines = text.split("\n").filter((line) => !line.startsWith("///"));
        listing.loading = undefined;
      }) as Promise<unknown> | undefined,
  };
  listings.set(source, listing);
  return listing;
}
