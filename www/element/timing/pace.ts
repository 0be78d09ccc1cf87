// Lowers the quality of a moving picture on a device that cannot keep up.

const FRAME_MILLISECONDS = 1000 / 60;
/** However busy or idle the page is, drawing gets between so many milliseconds of a frame. */
const [LEAST_BUDGET, MOST_BUDGET] = [3, 11];
/** For each millisecond of updating the page, the browser spends about two more showing it. */
const PAGE_FACTOR = 3;
/** A picture that takes longer than this is sketched first, even for a single change. */
const PATIENCE_MILLISECONDS = 50;
const LEAST_DETAIL = 0.35;
const REST_MILLISECONDS = 250;

export interface Quality {
  /** The share of the pixels across. */
  detail: number;
  /** Whether the lab should also save work in any way that it knows. */
  hurried: boolean;
}

export const FULL: Quality = { detail: 1, hurried: false };

export class Pace {
  /** How long drawing takes, smoothed so that one slow frame changes nothing. */
  milliseconds = 0;
  /** What has kept up so far. */
  #inMotion = FULL;
  #fullMilliseconds = 0;
  #budget = MOST_BUDGET;
  #slowFrames = 0;
  #fastFrames = 0;
  #restTimer?: ReturnType<typeof setTimeout>;
  #sharpening = false;
  readonly #sharpen: () => void;

  /** `sharpen` is called when the picture has come to rest and should be drawn in full. */
  constructor(sharpen: () => void) {
    this.#sharpen = sharpen;
  }

  get isMoving(): boolean {
    return this.#restTimer !== undefined;
  }

  /** Has the next picture drawn in full, even in the middle of a movement. */
  interrupt(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
    this.#sharpening = true;
  }

  /** Calls `draw` with the quality to draw at, then `show` to update the page, and times both. */
  run(draw: (quality: Quality) => void, show: () => void): void {
    const moving = this.isMoving;
    const quality = this.#next();
    const start = performance.now();
    draw(quality);
    const milliseconds = performance.now() - start;

    this.milliseconds = moving ? 0.8 * this.milliseconds + 0.2 * milliseconds : milliseconds;
    show();
    const left = FRAME_MILLISECONDS - PAGE_FACTOR * (performance.now() - start - milliseconds);
    this.#budget = 0.9 * this.#budget + 0.1 * Math.max(LEAST_BUDGET, Math.min(left, MOST_BUDGET));

    if (quality === FULL) this.#fullMilliseconds = milliseconds;
    if (moving) this.#adapt(milliseconds);
    // A picture that has become light, such as another model, is given a fresh start.
    else if (quality === FULL && milliseconds < this.#budget) this.#inMotion = FULL;

    clearTimeout(this.#restTimer);
    if (!this.#sharpening) {
      this.#restTimer = setTimeout(() => this.#rest(quality), REST_MILLISECONDS + milliseconds);
    }
    this.#sharpening = false;
  }

  #next(): Quality {
    const isPatient = this.#sharpening || this.#fullMilliseconds < PATIENCE_MILLISECONDS;
    return !this.isMoving && isPatient ? FULL : this.#inMotion;
  }

  #adapt(milliseconds: number): void {
    this.#slowFrames = milliseconds > this.#budget ? this.#slowFrames + 1 : 0;
    this.#fastFrames = milliseconds < this.#budget / 2 ? this.#fastFrames + 1 : 0;
    if (this.#slowFrames >= 3) this.#scaleBy(0.8);
    if (this.#fastFrames >= 30 && this.#inMotion.detail < 1) this.#scaleBy(1.25);
  }

  /** Hurry stays on, or the picture would flip between fast and slow. */
  #scaleBy(factor: number): void {
    const detail = Math.min(1, Math.max(LEAST_DETAIL, this.#inMotion.detail * factor));
    this.#inMotion = { detail, hurried: true };
    this.#slowFrames = this.#fastFrames = 0;
  }

  #rest(shown: Quality): void {
    this.#restTimer = undefined;
    if (shown === FULL) return;
    this.interrupt();
    this.#sharpen();
  }
}
