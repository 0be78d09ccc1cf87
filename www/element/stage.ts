// The picture: the canvas, what is drawn above it, and the input that it takes.

import { html, nothing } from "lit-html";
import { fit } from "./fit.js";
import { Keyboard } from "./keyboard.js";
import { overlay, positioned } from "./overlay.js";
import { Pointers } from "./pointers.js";
import type { Point } from "./protocol.js";
import type { Session } from "./session.js";
import { say, spell } from "./words.js";

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly context: CanvasRenderingContext2D;
  /** In CSS pixels. */
  room: Point = [0, 0];
  readonly #keyboard = new Keyboard();

  constructor(current: () => Session | undefined) {
    const { canvas } = this;
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    new Pointers(canvas, current);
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

  picture(session: Session, inert: boolean) {
    const { view } = session;
    const { width, height, crisp } = fit(view, this.room);
    const takesInput = view.gesture !== "none" || view.keys.length > 0;
    const description = view.notes.description ? spell(view.notes.description) : "";
    this.#setAttributes({
      role: takesInput ? "application" : "img",
      tabindex: takesInput ? "0" : "-1",
      "aria-label": `${description} ${say(`gesture.${view.gesture}`)}`.trim(),
      "data-gesture": view.gesture,
    });
    return html`<div class="picture ${crisp ? "crisp" : ""}" ?inert=${inert}
      .style=${`width:${width}px;height:${height}px`}>
      ${this.canvas}${overlay(session, width)}${this.#cursor(session, width)}</div>`;
  }

  #cursor({ view }: Session, width: number) {
    const { cursor } = this.#keyboard;
    if (!cursor) return nothing;
    const middle = positioned(view, [cursor[0] + 0.5, cursor[1] + 0.5]);
    const side = Math.max(8, width / view.size[0]);
    return html`<div class="cursor" .style=${`${middle};width:${side}px;height:${side}px`}></div>`;
  }

  #setAttributes(attributes: Record<string, string>): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (this.canvas.getAttribute(name) !== value) this.canvas.setAttribute(name, value);
    }
  }
}
