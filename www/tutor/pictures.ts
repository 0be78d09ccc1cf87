// Pictures on the page: pixels on a canvas, with grid lines and guides above them as SVG.

import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Comparison, Point } from "./protocol.js";
import { count, say } from "./words.js";

/** Pictures up to this wide have cells large enough for grid lines. */
const WIDEST_GRID = 16;

/** The colour of a cell that nothing has set. */
const EMPTY = "20,23,31";

export function canvas(image: ImageData | undefined, label: string) {
  const paint = (element?: Element) => {
    if (!image || !(element instanceof HTMLCanvasElement)) return;
    Object.assign(element, { width: image.width, height: image.height });
    element.getContext("2d")?.putImageData(image, 0, 0);
  };
  return html`<canvas role="img" aria-label=${label} ${ref(paint)}></canvas>`;
}

export function overlay({ width, height }: ImageData, guides: Point[][], picked?: Point) {
  const lines = (count: number, line: (i: number) => string) =>
    Array.from({ length: count - 1 }, (_, i) => line(i + 1)).join("");
  const grid = lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`);
  const path = guides.map((line) => `M${line.join("L")}`).join("");
  const ring = (kind: string) =>
    picked &&
    svg`<circle class=${kind} cx=${picked[0] + 0.5} cy=${picked[1] + 0.5} r=${Math.max(0.8, width / 36)} />`;
  return html`<svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">
    <path class="grid" d=${width <= WIDEST_GRID ? grid : nothing} />
    <path class="halo" d=${path} /><path class="guide" d=${path} />
    ${ring("halo")}${ring("guide")}
  </svg>`;
}

/** The right picture, another one called `theirs`, and their difference, with `aside` after them. */
export function compare(
  comparison: Comparison | undefined,
  theirs: string,
  aside: unknown,
  picked?: Point,
) {
  const differing = comparison ? describeDifference(comparison) : "";
  const panel = (kind: "right" | "theirs" | "difference", caption: string, label = caption) =>
    html`<figure class=${kind}>
      <div class="picture">
        ${canvas(comparison?.[kind], label)}
        ${comparison && overlay(comparison.right, kind === "difference" ? [] : comparison.guides, picked)}
      </div>
      <figcaption aria-hidden="true">${caption}</figcaption>
    </figure>`;
  return html`<div class="comparison">
    ${panel("right", say("picture.right"))}${panel("theirs", theirs)}
    ${panel("difference", differing || say("picture.difference"), `${say("picture.difference")}: ${differing}`)}
    <div class="aside">${aside}</div>
  </div>`;
}

function describeDifference({ differing: { length } }: Comparison): string {
  return length ? count("differing", length) : say("differing.none");
}

export function pixelAt({ width }: ImageData, offset: number): Point {
  return [offset % width, Math.floor(offset / width)];
}

/** "Pixel (3, 4) should be ■ 1, 2, 3, and yours is ■ 4, 5, 6." */
export function describePixel({ right, theirs }: Comparison, [x, y]: Point) {
  const color = ({ data, width }: ImageData) => {
    const levels = data.subarray(4 * (y * width + x)).subarray(0, 3);
    if (levels.join() === EMPTY) return say("pixel.empty");
    return html`<span class="color"><svg viewBox="0 0 1 1" aria-hidden="true">
      <rect width="1" height="1" fill="rgb(${levels.join()})" /></svg>${levels.join(", ")}</span>`;
  };
  return html`${say("pixel.right", x, y)} ${color(right)}${say("pixel.theirs")} ${color(theirs)}.`;
}
