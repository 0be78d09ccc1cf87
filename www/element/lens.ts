// A magnified patch of the picture, with the pixel in its middle outlined.

import type { Point } from "./protocol.js";

const SIDE = 96;

export class Lens {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "lens" });

  /** Shows `across` pixels each way, which should be odd. */
  show(picture: HTMLCanvasElement, [x, y]: Point, across: number): HTMLCanvasElement {
    const cell = Math.round((SIDE * devicePixelRatio) / across);
    const middle = ((across - 1) / 2) * cell;
    this.canvas.width = this.canvas.height = cell * across;
    const context = this.canvas.getContext("2d");
    if (!context || picture.width === 0) return this.canvas;

    context.imageSmoothingEnabled = false;
    context.setTransform(cell, 0, 0, cell, middle, middle);
    context.drawImage(picture, -Math.floor(x), -Math.floor(y));
    context.lineWidth = (2 * devicePixelRatio) / cell;
    context.strokeStyle = "black";
    context.strokeRect(0, 0, 1, 1);
    context.lineWidth /= 2;
    context.strokeStyle = "white";
    context.strokeRect(0, 0, 1, 1);
    return this.canvas;
  }
}
