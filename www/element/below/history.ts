// "Why this pixel?": a pixel's history in words, and its primitives outlined in the picture.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Fragment, PixelHistory, Rgb, Texel } from "../../api/history.js";
import strings from "../../strings/history.json";
import { cssColor, type Mark, type Point, type Swatch } from "../protocol.js";
import { addStyles } from "../sheet.js";
import styles from "../styles/history.css";
import { addStrings, keyFor, say } from "../words.js";

addStrings(strings);
addStyles(styles);

/** In a longer history, only the fragment that counts starts unfolded. */
const MOST_OPEN = 2;
const WHITE = 0xffffff;
/** For the others, counted back from the last. Earlier ones are listed, but not outlined. */
const INKS: Swatch[] = [0xee8fc4, 0x1fbf8f, 0xf0e442, 0x3d9be0, 0xf0a020];

/** Each fragment or the nearest miss, with the ink of its outline: white for the one that counts. */
function entries({ fragments, miss }: PixelHistory): [Fragment, Swatch | undefined][] {
  const all = miss ? [miss] : fragments;
  const decisive = all.filter(({ passed }) => passed).at(-1) ?? all.at(-1);
  const others = all.filter((fragment) => fragment !== decisive).reverse();
  return all.map((one) => [one, one === decisive ? WHITE : INKS[others.indexOf(one)]]);
}

/** For a picture that is `width` pixels across. */
export function historyMarks(history: PixelHistory, width: number): Mark[] {
  const outlines = entries(history).flatMap(([{ corners, passed }, ink]): Mark[] => {
    if (ink === undefined || corners.length < 2) return [];
    const points = corners.length > 2 ? corners.concat(corners.slice(0, 1)) : corners;
    return [{ kind: "path", points, ink, stroke: passed ? "solid" : "dashed" }];
  });
  const [x, y] = [history.pixel[0] + 0.5, history.pixel[1] + 0.5];
  const half = Math.max(0.5, width / 90);
  const box: Point[] = [
    [x - half, y - half],
    [x + half, y - half],
    [x + half, y + half],
    [x - half, y + half],
  ];
  return [...outlines, { kind: "path", points: box, ink: WHITE, stroke: "outline" }];
}

export function historyPanel(history: PixelHistory, lab = "") {
  const { pixel, color, background, fragments, omitted, miss } = history;
  const item = ([fragment, ink]: [Fragment, Swatch | undefined], index: number) => html`<li
    .style=${ink === undefined ? "" : `--outline:${cssColor(ink)}`}>
    <details ?open=${ink === WHITE || fragments.length <= MOST_OPEN}><summary>${headline(fragment, lab)}
      ${fragment.passed ? patch(fragment.color) : nothing}</summary>
      ${reasons(fragment, index === 0).map((reason) => html`<p>${reason}</p>`)}</details></li>`;
  return html`<section class="history" part="panel" aria-label=${say("history")}>
    <p role="status"><strong>${say("history.pixel", ...pixel)} ${patch(color)}</strong></p>
    <ol>
      <li><p>${say("history.cleared")} ${patch(background)}.
        ${fragments.length === 0 ? say(miss ? "history.nearest" : "history.nothing") : ""}</p></li>
      ${keyed(pixel.join(), entries(history).map(item))}
    </ol>
    ${omitted > 0 ? html`<p>${say("history.omitted", omitted)}</p>` : nothing}</section>`;
}

function headline({ kind, primitive, draw, sprite = "", outcome }: Fragment, lab: string): string {
  const name = say(keyFor(lab, `history.${kind}`), primitive, primitive + 1, sprite);
  const ofDraw = draw > 0 && kind !== "sprite" && kind !== "paint";
  return say(`history.${outcome}`, ofDraw ? say("history.of-draw", name, draw) : name);
}

/** The stages that the fragment went through, in order. */
function reasons(fragment: Fragment, isFirst: boolean): unknown[] {
  const { kind, outcome, corners, weights, coverage, passed, light, texture, texels } = fragment;
  const reaches = passed || outcome === "hidden";
  const isCut = kind === "triangle" && corners.length < 3 && reaches;
  return [
    fragment.edges.length > 0 && edges(fragment),
    whyMissed(fragment),
    isCut && say(corners.length === 1 ? "history.on-corner" : "history.on-edge"),
    kind === "line" && outcome === "outside" && say("history.off-line"),
    reaches && kind === "triangle" && say("history.weights", ...weights),
    reaches && kind === "line" && say("history.along", weights[0], weights[1]),
    passed && coverage !== undefined && coverage < 1 && say("history.coverage", 100 * coverage),
    kind === "paint" && say("history.paint.why"),
    fragment.storedDepth !== undefined && depthTest(fragment.depth, fragment.storedDepth, passed),
    fragment.storedDepth === undefined &&
      passed &&
      !isFirst &&
      !fragment.blended &&
      coverage === undefined &&
      kind !== "sprite" &&
      say("history.depth.untested"),
    light && lighting(light),
    texture && lookup(texture, texels),
    ...(kind === "sprite" ? texels.map((texel) => spriteTexel(texel, passed)) : []),
    fragment.blended && say("history.blended"),
  ].filter(Boolean);
}

function edges({ edges, passed, coverage }: Fragment): string {
  const values = edges.map(({ value }) => value);
  const ties = edges.filter(({ value }) => value === 0);
  let verdict = "inside";
  if (values.some((value) => value < 0)) verdict = "outside";
  else if (ties.length > 0) verdict = ties.every(({ topLeft }) => topLeft) ? "won" : "lost";
  const anyway = passed && coverage !== undefined && ["outside", "lost"].includes(verdict);
  const sentences = [
    say("history.edges", ...values),
    say(`history.edges.${verdict}`),
    anyway ? say("history.edges.anyway") : "",
  ];
  return sentences.join(" ");
}

function whyMissed({ outcome, depth, coverage }: Fragment): string | undefined {
  if (outcome === "clipped") return say(depth < 0 ? "history.clipped.near" : "history.clipped.far");
  if (outcome === "unfilled" && coverage !== undefined) return say("history.unfilled.method");
  const hasReason = ["culled", "unfilled", "degenerate"].includes(outcome);
  return hasReason ? say(`history.${outcome}.why`) : undefined;
}

function depthTest(depth: number, storedDepth: number, passed: boolean): string {
  // As many decimals as it takes to tell the two apart.
  const places = [3, 4, 5, 6, 7].find((n) => depth.toFixed(n) !== storedDepth.toFixed(n)) ?? 8;
  const verdict = passed ? "passed" : depth === storedDepth ? "tied" : "failed";
  return say(`history.depth.${verdict}`, depth.toFixed(places), storedDepth.toFixed(places));
}

function lighting({ perPixel, facing, diffuse, highlight }: NonNullable<Fragment["light"]>) {
  const shine = highlight >= 0.005 ? say("history.light.highlight", highlight) : "";
  return `${say(perPixel ? "history.light.pixel" : "history.light.vertices", facing, diffuse)} ${shine}`;
}

function lookup({ uv, mipLevel, color }: NonNullable<Fragment["texture"]>, texels: Texel[]) {
  const share = ({ level, place, color, weight }: Texel) =>
    html`<span class="texel">${swatch(color)}${say(
      mipLevel > 0 ? "history.texel.of-level" : "history.texel",
      ...place,
      Math.round(100 * weight),
      level,
    )}</span> `;
  return html`${say("history.uv", ...uv, mipLevel)} ${patch(color)}<br>${texels.filter(({ weight }) => weight >= 0.005).map(share)}`;
}

function spriteTexel({ place, color }: Texel, passed: boolean) {
  return html`${say("history.sheet", ...place)} ${patch(color)}.
    ${say(passed ? "history.sheet.copied" : "history.sheet.keyed")}`;
}

function patch(color: Rgb) {
  return html`<span class="rgb">${swatch(color)}${color.join(", ")}</span>`;
}

function swatch(color: Rgb) {
  return html`<span class="swatch" .style=${`background:rgb(${color.join(" ")})`}></span>`;
}
