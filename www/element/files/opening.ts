// One file on its way into a figure, with its progress. Downloaded when the first is opened.

import { html } from "lit-html";
import { addStyles } from "../sheet.js";
import styles from "../styles/opening.css";
import { say } from "../words.js";
import { read, show } from "./assets.js";
import type { Opener, Source } from "./opener.js";

addStyles(styles);

/** Whatever goes wrong, what was on show stays. A later call cancels an earlier one. */
export async function open(opener: Opener, source: Source): Promise<void> {
  const { host } = opener;
  const name = typeof source === "string" ? source : (source[0]?.name ?? "");
  const cancel = new AbortController();
  const { signal } = cancel;
  let fraction = 0;
  const onProgress = (latest: number) => {
    fraction = latest;
    host.render();
  };
  const progress = () => html`<div class="progress">
    <label><span>${say("open.progress", name)}</span><progress .value=${fraction}></progress></label>
    <button part="button" @click=${() => cancel.abort()}>${say("open.cancel")}</button></div>`;

  opener.job?.cancel.abort();
  opener.job = { cancel, progress };
  try {
    host.report();
    await host.start();
    const asset = await read(source, host.session, { signal, onProgress });
    opener.warnings = await show(asset, () => host.session, signal);
    opener.source = source;
  } catch (error) {
    if (!signal.aborted) host.report((error as Error).message);
    throw error;
  } finally {
    if (opener.job?.cancel === cancel) opener.job = undefined;
    host.render();
  }
}
