// Opening the reader's files in a figure: the picker and drops.

import { html } from "lit-html";
import { filesFromDrop } from "../../api/models.js";
import type { Session } from "../session.js";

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
  /** What was missing from it. */
  warnings: string[] = [];
  /** The file that is being opened: how to stop that, and what to show meanwhile. */
  job?: { cancel: AbortController; progress(): unknown };

  constructor(readonly host: OpenerHost) {}

  async open(source: Source): Promise<void> {
    const { open } = await import("./opening.js").catch((error: Error) => {
      this.host.report(error.message);
      throw error;
    });
    return open(this, source);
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
      (error: Error) => this.host.report(error.message),
    );
  };

  #takes({ dataTransfer }: DragEvent): boolean {
    const loads = this.host.session?.view.loads;
    return Boolean((loads?.image || loads?.model) && dataTransfer?.types.includes("Files"));
  }

  #openAndShowFailure(files: File[]): void {
    this.open(files).catch(() => {});
  }
}
