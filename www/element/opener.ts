// Opening the reader's files in a figure: the picker, drops, progress and warnings.

import { html, nothing } from "lit-html";
import { filesFromDrop } from "../api/models.js";
import type { Session } from "./session.js";
import { say } from "./words.js";

export type Source = File[] | string;

export interface OpenerHost {
  readonly session?: Session;
  /** Resolves when there is a session, or none to be had. */
  start(): Promise<void>;
  render(): void;
  /** Shows why a file could not be opened, or takes that away. */
  report(problem?: string): void;
}

export class Opener {
  /** Where the image or model on show came from. */
  source?: Source;
  #warnings: string[] = [];
  #job?: { name: string; progress: number; cancel: AbortController };
  readonly #host: OpenerHost;

  constructor(host: OpenerHost) {
    this.#host = host;
  }

  /** Whatever goes wrong, what was on show stays. A later call cancels an earlier one. */
  async open(source: Source): Promise<void> {
    const host = this.#host;
    this.cancel();
    const name = typeof source === "string" ? source : (source[0]?.name ?? "");
    const job = { name, progress: 0, cancel: new AbortController() };
    const { signal } = job.cancel;
    const onProgress = (progress: number) => {
      job.progress = progress;
      host.render();
    };
    this.#job = job;
    try {
      host.report();
      const [{ read, show }] = await Promise.all([import("./assets.js"), host.start()]);
      const asset = await read(source, host.session, { signal, onProgress });
      this.#warnings = await show(asset, () => host.session, signal);
      this.source = source;
    } catch (error) {
      if (!signal.aborted) host.report((error as Error).message);
      throw error;
    } finally {
      if (this.#job === job) this.#job = undefined;
      host.render();
    }
  }

  cancel(): void {
    this.#job?.cancel.abort();
  }

  /** The picker has no `accept`, since a phone greys out the types that it does not know. */
  picker() {
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.length) this.#openAndShowFailure([...input.files]);
      input.value = "";
    };
    return html`<input type="file" multiple hidden @change=${picked}>`;
  }

  readonly dragOver = (event: DragEvent): void => {
    if (this.#takes(event)) event.preventDefault();
  };

  readonly drop = (event: DragEvent): void => {
    if (!event.dataTransfer || !this.#takes(event)) return;
    event.preventDefault();
    filesFromDrop(event.dataTransfer).then(
      (files) => this.#openAndShowFailure(files),
      (error: Error) => this.#host.report(error.message),
    );
  };

  progress() {
    const job = this.#job;
    if (!job) return nothing;
    return html`<div class="progress"><label><span>${say("open.progress", job.name)}</span>
      <progress .value=${job.progress}></progress></label>
      <button part="button" @click=${() => this.cancel()}>${say("open.cancel")}</button></div>`;
  }

  warnings() {
    return this.#warnings.map((warning) => html`<p class="warning">${warning}</p>`);
  }

  #takes({ dataTransfer }: DragEvent): boolean {
    const loads = this.#host.session?.view.loads;
    return Boolean((loads?.image || loads?.model) && dataTransfer?.types.includes("Files"));
  }

  #openAndShowFailure(files: File[]): void {
    this.open(files).catch(() => {});
  }
}
