// A magnified patch of the picture, with the pixel in its middle outlined.

import type { Point } from "../protocol.js";
import { addStyles } from "../sheet.js";
import styles from "../styles/lens.css";

addStyles(styles);

/** In CSS pixels. */
const SIDE = 96;
const lenses = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** Shows `across` pixels each way, which should be odd, in the far corner from them. */
export function lens(picture: HTMLCanvasElement, [x, y]: Point, across: number): HTMLCanvasElement {
  const canvas = lenses.get(picture) ?? document.createElement("canvas");
  lenses.set(picture, canvas);
  const cell = Math.round((SIDE * devicePixelRatio) / across);
  const middle = ((across - 1) / 2) * cell;
  canvas.className = x < picture.width / 2 ? "lens right" : "lens";
  canvas.width = canvas.height = cell * across;
  const context = canvas.getContext("2d");
  if (!context || picture.width === 0) return canvas;

  context.imageSmoothingEnabled = false;
  context.setTransform(cell, 0, 0, cell, middle, middle);
  context.drawImage(picture, -Math.floor(x), -Math.floor(y));
  context.lineWidth = (4 * devicePixelRatio) / cell;
  context.strokeStyle = "black";
  context.strokeRect(0, 0, 1, 1);
  context.lineWidth /= 2;
  context.strokeStyle = "white";
  context.strokeRect(0, 0, 1, 1);
  return canvas;
}
