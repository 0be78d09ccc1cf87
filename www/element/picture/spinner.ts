// Shows that the page is busy, which a busy page cannot do by itself.
//
// The browser runs an animation of opacity and transform on another thread. This one starts out
// invisible, and each frame puts it back to the start, so it is seen only when frames stop coming.

import { wake } from "../timing/frame-loop.js";

const DELAY_MILLISECONDS = 80;
/** How long it stays armed after the reader's last input. */
const ARMED_MILLISECONDS = 500;
const TURNS = 60;
const MILLISECONDS = 1000 * TURNS;
// In the keyframes, since Chromium hands over an animation with a `delay` only once that has passed.
const KEYFRAMES = [
  { opacity: 0, transform: "rotate(0turn)" },
  { opacity: 0, offset: DELAY_MILLISECONDS / MILLISECONDS },
  { opacity: 1, offset: DELAY_MILLISECONDS / MILLISECONDS },
  { opacity: 1, transform: `rotate(${TURNS}turn)` },
];

export class Spinner {
  readonly element = Object.assign(document.createElement("div"), { className: "spinner" });
  #animation?: Animation;
  #armedUntil = 0;

  /** Returns whether it was armed already. If not, the other thread learns of it after a frame. */
  arm(): boolean {
    this.#armedUntil = performance.now() + ARMED_MILLISECONDS;
    if (this.#animation) return true;
    this.#animation = this.element.animate(KEYFRAMES, MILLISECONDS);
    wake(this.#holdBack);
    return false;
  }

  readonly #holdBack = (): boolean => {
    if (this.#animation && performance.now() < this.#armedUntil) {
      this.#animation.currentTime = 0;
      return true;
    }
    this.#animation?.cancel();
    this.#animation = undefined;
    return false;
  };
}
