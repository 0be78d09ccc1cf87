// Lowers the detail of a moving picture on a device that cannot keep up.

/** Of a frame's 16.7 ms, this much may go to drawing; the browser needs the rest. */
const BUDGET_MILLISECONDS = 11;
const LEAST_DETAIL = 0.35;
const REST_MILLISECONDS = 250;

export class Pace {
  detail = 1;
  /** How long drawing takes, smoothed so that one slow frame changes nothing. */
  milliseconds = 0;
  #slowFrames = 0;
  #fastFrames = 0;
  #restTimer?: ReturnType<typeof setTimeout>;
  readonly #sharpen: () => void;

  /** `sharpen` is called when the picture has come to rest and should be drawn in full. */
  constructor(sharpen: () => void) {
    this.#sharpen = sharpen;
  }

  record(milliseconds: number, scalable: boolean): void {
    const moving = this.#restTimer !== undefined;
    this.milliseconds = moving ? 0.8 * this.milliseconds + 0.2 * milliseconds : milliseconds;
    if (!scalable) return;

    this.#slowFrames = moving && milliseconds > BUDGET_MILLISECONDS ? this.#slowFrames + 1 : 0;
    this.#fastFrames = milliseconds < BUDGET_MILLISECONDS / 2 ? this.#fastFrames + 1 : 0;
    if (this.#slowFrames >= 3) this.#scaleBy(0.8);
    if (this.#fastFrames >= 30) this.#scaleBy(1.25);

    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#rest(), REST_MILLISECONDS + milliseconds);
  }

  #scaleBy(factor: number): void {
    this.detail = Math.min(1, Math.max(LEAST_DETAIL, this.detail * factor));
    this.#slowFrames = this.#fastFrames = 0;
  }

  #rest(): void {
    this.#restTimer = undefined;
    if (this.detail === 1) return;
    this.detail = 1;
    this.#sharpen();
  }
}
