// While a picture moves, its text follows a few times a second. That keeps the numbers readable,
// and spares the browser laying them out in every frame.

import { wake } from "./frame-loop.js";

/** A stream ends after so many frames with no picture. In milliseconds, slow frames would end it. */
const GAP_FRAMES = 4;
/** So many frames of a stream all update the text; after that, one in every `EVERY`. */
const FIRST_FRAMES = 3;
const EVERY = 8;

export class Steady {
  #frames = 0;
  #gap = 0;
  #isBehind = false;
  readonly #catchUp: () => void;

  /** `catchUp` is called if a stream ends with the text behind. */
  constructor(catchUp: () => void) {
    this.#catchUp = catchUp;
  }

  /** Starts a new stream, so that the answer to a button or a key shows at once. */
  restart(): void {
    this.#frames = 0;
  }

  /** Leaves the text as it is. */
  stop(): void {
    this.#isBehind = false;
    this.restart();
  }

  /** Counts a frame, and says whether its text is to be shown. */
  isDue(): boolean {
    this.#frames += 1;
    this.#gap = 0;
    this.#isBehind = this.#frames > FIRST_FRAMES && this.#frames % EVERY > 0;
    wake(this.#awaitEnd);
    return !this.#isBehind;
  }

  readonly #awaitEnd = (): boolean => {
    if (++this.#gap <= GAP_FRAMES) return true;
    if (this.#isBehind) this.#catchUp();
    this.stop();
    return false;
  };
}
