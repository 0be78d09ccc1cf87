// What is wrong with a figure, in words for the reader and as `error` events for the page.

import type { Refusal, Settings } from "./protocol.js";
import { say, spell } from "./words.js";

export class Problems {
  /** Why the lab is not running, if it has been tried. */
  failure?: string;
  /** Of the attributes. */
  refusals: Refusal[] = [];
  /** Why the latest file could not be opened. */
  file?: string;
  #reported: string[] = [];

  /** Those that keep the figure from being what its tag asks for. */
  get ofTag(): string[] {
    return this.failure ? [this.failure] : this.refusals.map(({ reason }) => spell(reason));
  }

  get all(): string[] {
    return this.file ? [...this.ofTag, this.file] : this.ofTag;
  }

  /** Takes a message, an `Error`, or the `Refusal` that the engine throws for an unknown lab. */
  fail(error: unknown): void {
    if (typeof error === "string") this.failure = error;
    else if (error instanceof Error) this.failure = say("failure.lab", error.message);
    else this.failure = spell((error as Refusal).reason);
  }

  /** Drops the refusals of settings that now have a good value, and says if there were any. */
  mend(changed: Settings): boolean {
    const { length } = this.refusals;
    this.refusals = this.refusals.filter(({ setting }) => !(setting in changed));
    return this.refusals.length < length;
  }

  /** Sends `error` for whatever was not wrong the last time. */
  report(target: EventTarget): void {
    const fresh = this.all.filter((problem) => !this.#reported.includes(problem));
    this.#reported = this.all;
    for (const message of fresh) {
      target.dispatchEvent(new ErrorEvent("error", { message, error: new Error(message) }));
    }
  }
}
