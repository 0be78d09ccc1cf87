// The picture: the canvas, what is drawn above it, and the input that it takes.

import { html, nothing } from "lit-html";
import { magnifier } from "../extras.js";
import type { Point } from "../protocol.js";
import type { Session } from "../session.js";
import { describe, say } from "../words.js";
import { fit } from "./fit.js";
import { Keyboard } from "./keyboard.js";
import { overlay, positioned } from "./overlay.js";
import { Pointers } from "./pointers.js";
import { Spinner } from "./spinner.js";

/** A picture of up to so many pixels across needs no magnifier. */
const WIDEST_LEGIBLE = 48;
/** Nor does pixel art this narrow, such as the sprite sheet, of which it would hide too much. */
const WIDEST_ART = 100;

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly context: CanvasRenderingContext2D;
  readonly spinner = new Spinner();
  /** In CSS pixels. */
  room: Point = [0, 0];
  readonly #keyboard = new Keyboard();
  readonly #pointers: Pointers;

  constructor(current: () => Session | undefined) {
    const { canvas } = this;
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.#pointers = new Pointers(canvas, current);
    const withSession = (use: (session: Session) => void) => {
      const session = current();
      if (session) use(session);
    };
    canvas.addEventListener("keydown", (event) =>
      withSession((session) => this.#keyboard.down(session, event) && event.preventDefault()),
    );
    canvas.addEventListener("keyup", ({ code }) =>
      withSession((session) => this.#keyboard.up(session, code)),
    );
    canvas.addEventListener("blur", () => withSession((session) => this.#keyboard.blur(session)));
    canvas.addEventListener("contextrestored", () => current()?.invalidate());
  }

  /** Where the keyboard's cursor is, in words. */
  get cursorText(): string {
    return this.#keyboard.cursor ? say("cursor", ...this.#keyboard.cursor) : "";
  }

  /** Tells screen readers and the style sheet what the canvas shows and takes. */
  annotate({ view }: Session): void {
    const gesture = view.history ? "pick" : view.gesture;
    const takesInput = gesture !== "none" || view.keys.length > 0;
    this.#setAttributes({
      role: takesInput ? "application" : "img",
      tabindex: takesInput ? "0" : "-1",
      "aria-label": `${describe(view)} ${say(`gesture.${gesture}`)}`.trim(),
      "data-gesture": view.gesture === "orbit" ? "orbit" : gesture,
    });
  }

  picture(session: Session, inert: boolean) {
    const { width, height, crisp } = fit(session.view, this.room);
    return html`<div class="picture ${crisp ? "crisp" : ""}" ?inert=${inert}
      .style=${placement(width, height, this.room)}>
      ${this.canvas}${overlay(session, width)}${this.#cursor(session, width)}
      ${this.#lens(session)}${this.spinner.element}</div>`;
  }

  #cursor({ view }: Session, width: number) {
    const { cursor } = this.#keyboard;
    if (!cursor) return nothing;
    const middle = positioned(view, [cursor[0] + 0.5, cursor[1] + 0.5]);
    const side = Math.max(8, width / view.size[0]);
    return html`<div class="cursor" .style=${`${middle};width:${side}px;height:${side}px`}></div>`;
  }

  /** Shows what a finger hides, or else the picked pixel. */
  #lens(session: Session) {
    const { view } = session;
    const handle = view.notes.handles[this.#pointers.hiddenHandle ?? -1];
    const at = handle?.at ?? (view.size[0] > WIDEST_LEGIBLE ? view.history?.pixel : undefined);
    if (!at || (!view.cells && view.fullSize[0] <= WIDEST_ART)) return nothing;
    const across = handle ? 2 * Math.max(2, Math.round(view.size[0] / 24)) + 1 : 9;
    return magnifier.get(session)?.lens(this.canvas, at, across);
  }

  #setAttributes(attributes: Record<string, string>): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (this.canvas.getAttribute(name) !== value) this.canvas.setAttribute(name, value);
    }
  }
}

/** CSS that centres the picture. Some browsers round a box to CSS pixels, but none a transform. */
function placement(width: number, height: number, room: Point): string {
  const [across, down] = [Math.round(width), Math.round(height)];
  const [left, top] = [Math.floor((room[0] - width) / 2), Math.floor((room[1] - height) / 2)];
  const scale = `${width / across || 1} ${height / down || 1}`;
  return `inset:${Math.max(top, 0)}px ${Math.max(left, 0)}px;width:${across}px;height:${down}px;scale:${scale}`;
}
