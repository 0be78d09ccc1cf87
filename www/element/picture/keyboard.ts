// Keys pressed while the picture has the focus.

import type { Point } from "../protocol.js";
import type { Session } from "../session.js";

/** In widths of the picture, like a drag. */
const ORBIT_STEP = 1 / 54;
const ZOOM_STEP = 1.1;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** Shift takes five steps at once. */
export function arrowDirection(event: KeyboardEvent): Point | undefined {
  const direction = isShortcut(event) ? undefined : ARROWS[event.key];
  const steps = event.shiftKey ? 5 : 1;
  return direction && [direction[0] * steps, direction[1] * steps];
}

function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export class Keyboard {
  /** The pixel that Enter would tap. */
  cursor?: Point;
  readonly #held = new Set<string>();

  /** Returns whether the key was used. */
  down(session: Session, event: KeyboardEvent): boolean {
    if (isShortcut(event)) return false;
    if (movePick(session, event)) return true;
    if (session.view.keys.includes(event.code)) {
      this.#held.add(event.code);
      if (!event.repeat) session.send((figure) => figure.key(event.code, true));
      return true;
    }
    if (session.view.gesture === "tap") return this.#moveOrTap(session, event);
    if (session.view.gesture === "orbit") return orbit(session, event);
    return false;
  }

  up(session: Session, code: string): void {
    if (this.#held.delete(code)) session.send((figure) => figure.key(code, false));
  }

  /** A key that goes up elsewhere is never heard of, so let go of them all now. */
  blur(session: Session): void {
    for (const code of this.#held) this.up(session, code);
    if (this.cursor) session.invalidate();
    this.cursor = undefined;
  }

  #moveOrTap(session: Session, event: KeyboardEvent): boolean {
    const { size, cells } = session.view;
    const direction = arrowDirection(event);
    const taps = event.key === "Enter" || event.key === " ";
    if (!direction && !taps) return false;

    const stride = cells ? 1 : Math.ceil(size[0] / 64);
    const moved = (axis: 0 | 1) => {
      const from = this.cursor?.[axis] ?? Math.floor(size[axis] / 2);
      return Math.max(0, Math.min(from + (direction?.[axis] ?? 0) * stride, size[axis] - 1));
    };
    const [x, y] = [moved(0), moved(1)];
    this.cursor = [x, y];
    session.send((figure) => (taps ? figure.tap(x + 0.5, y + 0.5) : undefined));
    return true;
  }
}

function movePick(session: Session, event: KeyboardEvent): boolean {
  const direction = arrowDirection(event);
  if (!direction || !session.view.history) return false;
  // Keys can come faster than frames, so start from the setting and not from the view.
  const [x = 0, y = 0] = session.settings.pixel?.split(",").map(Number) ?? [];
  session.pick([x + direction[0], y + direction[1]]);
  return true;
}

function orbit(session: Session, event: KeyboardEvent): boolean {
  const direction = arrowDirection(event);
  const zoom = ZOOMS[event.key];
  if (direction) {
    session.send((figure) => figure.orbit(direction[0] * ORBIT_STEP, direction[1] * ORBIT_STEP));
  } else if (zoom) {
    session.send((figure) => figure.zoom(zoom));
  }
  return Boolean(direction ?? zoom);
}
