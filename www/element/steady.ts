// Keeps fast-changing numbers readable, and spares the browser laying them out in every frame.

/** Changes closer together than this are one stream. */
const GAP_MILLISECONDS = 60;
/** So many changes of a stream are all shown; after that, one in every `EVERY`. */
const FIRST_CHANGES = 12;
const EVERY = 8;

export class Steady<T> {
  #shown?: T;
  #changes = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #settle: () => void;

  /** `settle` is called if a stream ends on a value that was held back. */
  constructor(settle: () => void) {
    this.#settle = settle;
  }

  /** The value to show: this one, or in a stream an earlier one. */
  next(latest: T): T {
    this.#changes += 1;
    const isDue = this.#changes <= FIRST_CHANGES || this.#changes % EVERY === 0;
    const shown = isDue ? latest : (this.#shown ?? latest);
    this.#shown = shown;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#changes = 0;
      if (!isDue) this.#settle();
    }, GAP_MILLISECONDS);
    return shown;
  }
}
