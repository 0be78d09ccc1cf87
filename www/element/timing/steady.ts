// While a picture moves, its text follows a few times a second. That keeps the numbers readable,
// and spares the browser laying them out in every frame.

/** Frames closer together than this are one stream. */
const GAP_MILLISECONDS = 60;
/** So many frames of a stream all update the text; after that, one in every `EVERY`. */
const FIRST_FRAMES = 12;
const EVERY = 8;

export class Steady {
  #frames = 0;
  #timer?: ReturnType<typeof setTimeout>;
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
    clearTimeout(this.#timer);
    this.restart();
  }

  /** Counts a frame, and says whether its text is to be shown. */
  isDue(): boolean {
    this.#frames += 1;
    const isDue = this.#frames <= FIRST_FRAMES || this.#frames % EVERY === 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.restart();
      if (!isDue) this.#catchUp();
    }, GAP_MILLISECONDS);
    return isDue;
  }
}
