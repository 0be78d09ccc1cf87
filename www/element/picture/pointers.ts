// Mouse, pen and fingers on the picture.
//
// A figure must not trap a reader who is scrolling past it. So it takes a touch only on a handle,
// sideways, or once a tap has given it the focus; and the wheel only with Ctrl or ⌘ held.

import type { Point } from "../protocol.js";
import type { Session } from "../session.js";

/** In CSS pixels: half of the 44 that a finger needs. */
const HANDLE_REACH = 22;
/** A press that moves less than this is a tap. */
const TAP_SLACK = { mouse: 3, touch: 7 };

interface Press {
  /** In CSS pixels from the picture's corner. */
  start: Point;
  latest: Point;
  moved: boolean;
  touch: boolean;
  /** The handle under the press, and where it was then. */
  handle?: { index: number; at: Point };
}

export class Pointers {
  readonly #canvas: HTMLCanvasElement;
  readonly #presses = new Map<number, Press>();

  constructor(canvas: HTMLCanvasElement, current: () => Session | undefined) {
    this.#canvas = canvas;
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      handle: (session: Session, event: HTMLElementEventMap[Name]) => void,
    ) => {
      const listener = (event: HTMLElementEventMap[Name]) => {
        const session = current();
        if (session) handle.call(this, session, event);
      };
      canvas.addEventListener(name, listener, { passive: false });
    };
    on("pointerdown", this.#down);
    on("pointermove", this.#move);
    on("pointerup", this.#up);
    on("pointercancel", this.#leave);
    on("pointerleave", this.#leave);
    on("wheel", this.#wheel);
    // `touch-action` cannot differ within one canvas, so a touch on a handle is claimed here.
    on("touchstart", (_, event) => {
      const onHandle = [...this.#presses.values()].some((press) => press.handle);
      if (onHandle && event.cancelable) event.preventDefault();
    });
  }

  /** The handle that a finger is dragging, and so hiding. */
  get hiddenHandle(): number | undefined {
    return [...this.#presses.values()].find((press) => press.moved && press.touch)?.handle?.index;
  }

  #down(session: Session, event: PointerEvent): void {
    if (event.button !== 0) return;
    const start = this.#position(event);
    const handle = this.#handleNear(session, start);
    const touch = event.pointerType !== "mouse";
    this.#presses.set(event.pointerId, { start, latest: start, moved: false, touch, handle });
    if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
    if (!handle) this.#point(session, start, true);
  }

  #move(session: Session, event: PointerEvent): void {
    const at = this.#position(event);
    const press = this.#presses.get(event.pointerId);
    if (!press) {
      this.#canvas.classList.toggle("on-handle", Boolean(this.#handleNear(session, at)));
      this.#point(session, at, false);
      return;
    }
    const slack = press.touch ? TAP_SLACK.touch : TAP_SLACK.mouse;
    const begins = !press.moved && distance(at, press.start) > slack;
    press.moved ||= begins;

    if (press.handle) {
      if (press.moved) this.#drag(session, press, press.handle, at, begins);
    } else if (session.view.gesture === "orbit") {
      if (!press.moved || this.#willScroll(press, at)) return;
      this.#orbit(session, press, at);
    } else {
      this.#point(session, at, true);
    }
    press.latest = at;
  }

  #up(session: Session, event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const at = this.#position(event);
    if (press.handle) session.invalidate();
    else this.#point(session, at, false);
    if (press.moved) return;
    this.#canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    const [x, y] = this.#inPixels(session, press.start);
    if (session.view.history) session.pick([x, y]);
    else if (session.view.gesture === "tap") session.send((figure) => figure.tap(x, y));
  }

  #leave(session: Session, event: PointerEvent): void {
    this.#presses.delete(event.pointerId);
    if (session.view.gesture === "point") session.send((figure) => figure.leave());
  }

  /** The browser sends the start of a swipe before it takes the swipe over. */
  #willScroll({ touch, start, latest }: Press, at: Point): boolean {
    const isUpright = Math.abs(at[1] - start[1]) > Math.abs(at[0] - start[0]);
    const isFirstMove = touch && latest === start && this.#presses.size === 1;
    return isFirstMove && isUpright && getComputedStyle(this.#canvas).touchAction !== "none";
  }

  /** A pinch on a trackpad arrives as a wheel event with Ctrl. */
  #wheel(session: Session, event: WheelEvent): void {
    if (session.view.gesture !== "orbit" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 8;
    session.send((figure) => figure.zoom(Math.exp(-Math.max(-25, Math.min(pixels, 25)) / 150)));
  }

  /** The handle moves as far as the pointer has, so it does not jump under the finger. */
  #drag(
    session: Session,
    { start }: Press,
    { index, at: from }: NonNullable<Press["handle"]>,
    at: Point,
    begins: boolean,
  ): void {
    if (begins) session.send((figure) => figure.grab(index));
    const [dx, dy] = this.#inPixels(session, [at[0] - start[0], at[1] - start[1]]);
    session.stream((figure) => figure.drag(index, from[0] + dx, from[1] + dy));
  }

  #orbit(session: Session, press: Press, at: Point): void {
    const other = [...this.#presses.values()].find((candidate) => candidate !== press);
    if (other) {
      const spread = (finger: Point) => Math.max(1, distance(finger, other.latest));
      session.stream((figure) => figure.zoom(spread(at) / spread(press.latest)));
    } else {
      const share = (axis: 0 | 1) => (at[axis] - press.latest[axis]) / this.#canvas.clientWidth;
      session.stream((figure) => figure.orbit(share(0), share(1)));
    }
  }

  #point(session: Session, at: Point, pressed: boolean): void {
    if (session.view.gesture !== "point") return;
    const [x, y] = this.#inPixels(session, at);
    session.stream((figure) => figure.point(x, y, pressed));
  }

  #handleNear(session: Session, at: Point): Press["handle"] {
    const pixel = this.#inPixels(session, at);
    let [reach] = this.#inPixels(session, [HANDLE_REACH, 0]);
    let nearest: Press["handle"];
    for (const [index, handle] of session.view.notes.handles.entries()) {
      if (distance(handle.at, pixel) > reach) continue;
      reach = distance(handle.at, pixel);
      nearest = { index, at: handle.at };
    }
    return nearest;
  }

  #position(event: PointerEvent): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #inPixels(session: Session, [x, y]: Point): Point {
    const scale = session.view.size[0] / this.#canvas.getBoundingClientRect().width;
    return [x * scale, y * scale];
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
