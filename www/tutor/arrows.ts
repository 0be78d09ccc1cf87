// Moving through a picture with the arrow keys.

import { arrowDirection } from "../element/picture/keyboard.js";
import type { Point } from "./protocol.js";

/** Where an arrow key leads from a pixel. Any other key is left alone. */
export function arrowStep(
  event: KeyboardEvent,
  [x, y]: Point,
  image: ImageData,
): Point | undefined {
  const step = arrowDirection(event);
  if (!step) return undefined;
  event.preventDefault();
  return within(image, [x + step[0], y + step[1]]);
}

export function within({ width, height }: ImageData, [x, y]: Point): Point {
  const clamp = (value: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(value)));
  return [clamp(x, width), clamp(y, height)];
}
