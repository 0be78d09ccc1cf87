// The annotations above the picture. Pointers pass through them to the canvas.

import { html, nothing, svg } from "lit-html";
import type { Handle, Point, View } from "../protocol.js";
import type { Session } from "../session.js";
import { spell } from "../words.js";
import { arrowDirection } from "./keyboard.js";
import { RIM, type Shape, shapes } from "./shapes.js";

export function overlay(session: Session, width: number) {
  const { view } = session;
  return html`
    <svg class="marks" aria-hidden="true">${shapes(view, width).map(svgShape)}</svg>
    ${view.notes.handles.map((handle, index) => handleButton(session, handle, index))}
    ${view.notes.hint ? html`<p class="hint">${spell(view.notes.hint)}</p>` : nothing}`;
}

/** CSS that puts an element's corner at a position in the picture. */
export function positioned({ size }: View, [x, y]: Point): string {
  return `left:${(100 * x) / size[0]}%;top:${(100 * y) / size[1]}%`;
}

export function svgShape(shape: Shape) {
  if ("text" in shape) {
    const [x, y] = shape.at;
    return svg`<text x=${x} y=${y} fill=${shape.color} stroke=${RIM}>${shape.text}</text>`;
  }
  const { path, color, width, fill = "none", dash = [], rim } = shape;
  return svg`<g stroke-dasharray=${dash.join(" ") || nothing}>
    ${rim ? svg`<path d=${path} fill="none" stroke=${RIM} stroke-width=${width + 2}/>` : nothing}
    <path d=${path} fill=${fill} stroke=${color} stroke-width=${width}/></g>`;
}

/** What the keyboard and screen readers know a handle by. */
function handleButton(session: Session, handle: Handle, index: number) {
  const move = (event: KeyboardEvent) => {
    const direction = arrowDirection(event);
    if (!direction) return;
    event.preventDefault();
    // Keys can come faster than frames, so start from where the handle is by now.
    session.paint();
    const { at, step } = session.view.notes.handles[index] ?? handle;
    if (!event.repeat) session.send((figure) => figure.grab(index));
    session.send((figure) =>
      figure.drag(index, at[0] + direction[0] * step, at[1] + direction[1] * step),
    );
  };
  return html`<div class="handle" role="application" tabindex="0" @keydown=${move}
    aria-label=${spell({ key: "handle", arguments: [handle.name] })}
    .style=${positioned(session.view, handle.at)}></div>`;
}
