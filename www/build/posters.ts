// Puts a still of each figure inside its tag: the picture, and the controls in their places.
//
// A page then reads without JavaScript, and nothing moves when a figure starts, because the still
// is laid out by the same templates and style sheet as the figure.

import { readFile, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { render } from "@lit-labs/ssr/lib/render-lit-html.js";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { html } from "lit-html";
import { PNG } from "pngjs";
import { Figure } from "../../target/trunk/engine.js";
import { below } from "../element/below/below.js";
import { loadExtras, markHistory } from "../element/extras.js";
import { aspect } from "../element/picture/fit.js";
import { svgShape } from "../element/picture/overlay.js";
import { shapes } from "../element/picture/shapes.js";
import type { Refusal, View } from "../element/protocol.js";
import type { Running } from "../element/session.js";
import { escapeHtml } from "../element/tools/snippets.js";
import { describe, spell } from "../element/words.js";

/** Between a phone's width and a desktop's, so that annotations look about right on both. */
const WIDTH = 480;
/** A still is seen for a moment, so a 3D view gets no more pixels across than this. */
const MOST_PIXELS = 320;

// All that the engine needs of the browser in order to hand over a picture.
Object.assign(globalThis, {
  ImageData: class {
    constructor(
      readonly data: Uint8ClampedArray,
      readonly width: number,
    ) {}
  },
});

/** Throws if a figure has an attribute that its lab does not accept. */
export async function addPosters(page: string): Promise<void> {
  await loadExtras();
  const styles = relative(dirname(page), "dist/figure.css").replaceAll("\\", "/");
  const posters = new Map<string, string>();
  const text = (await readFile(page, "utf8")).replace(
    /<raster-lab ([^>]*)><\/raster-lab>/g,
    (tag, attributes: string) => {
      const { view, image, lab } = run(attributes, `${page}: ${tag}`);
      const file = `figure-${posters.size + 1}.svg`;
      markHistory(standing(lab, view));
      posters.set(file, poster(view, image));
      return `<raster-lab ${attributes}>${still(lab, view, file, styles)}</raster-lab>`;
    },
  );
  await writeFile(page, text);
  for (const [file, svg] of posters) await writeFile(`${dirname(page)}/${file}`, svg);
}

function run(attributes: string, where: string) {
  const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)];
  const settings = new Map(pairs.map(([, name = "", value = ""]) => [name, value]));
  const lab = settings.get("lab") ?? "";
  const figure = new Figure(lab);
  const [refusal]: Refusal[] = figure.apply([...settings.keys()], [...settings.values()]);
  if (refusal) throw new Error(`${where}\n${spell(refusal.reason)}`);

  figure.image();
  const view: View = figure.view(0);
  figure.setViewport(view.size[0], Math.min(1, MOST_PIXELS / view.size[0]), false);
  const image = figure.image();
  const { size, notes }: View = figure.view(0);
  figure.free();
  // The picture and its marks are the small ones; the panels say what the live figure will.
  return { lab, image, view: { ...view, size, notes: { ...notes, panels: view.notes.panels } } };
}

function poster(view: View, { data }: ImageData): string {
  const [width, height] = view.size;
  const png = PNG.sync.write(
    Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }),
    {
      colorType: 2,
      deflateStrategy: 0,
    },
  );
  const size = `width="${WIDTH}" height="${(WIDTH * height) / width}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${(WIDTH * height) / width}"
 stroke-linecap="round" stroke-linejoin="round" font-family="system-ui,sans-serif" font-size="14" font-weight="600">
<style>image{image-rendering:pixelated}text{text-anchor:middle;dominant-baseline:central;paint-order:stroke;stroke-width:4px}</style>
<image ${size} href="data:image/png;base64,${png.toString("base64")}"/>${markup(shapes(view, WIDTH).map(svgShape))}</svg>`;
}

function ignore(): void {}

/** A session in which nothing ever happens. */
function standing(lab: string, view: View): Running {
  return {
    lab,
    view,
    settings: {},
    set: ignore,
    setSoon: ignore,
    send: ignore,
    invalidate: ignore,
  };
}

/** The shadow root is closed, so that scripts which look for controls find only the real ones. */
function still(lab: string, view: View, file: string, styles: string): string {
  const session = standing(lab, view);
  const [width, height] = [WIDTH, Math.round(WIDTH / aspect(view))];
  return `<div><template shadowrootmode="closed"><link rel="stylesheet" href="${styles}">
<div class="figure still"><div class="stage"><slot></slot></div>
<div class="below" inert><div class="problems"></div>${markup(below(session, { press: ignore, down: {} }))}</div></div>
</template><img src="${file}" width="${width}" height="${height}" loading="lazy" alt="${escapeHtml(describe(view))}"></div>`;
}

/** Without the comments that would let the templates be taken over in the browser. */
function markup(content: unknown): string {
  return collectResultSync(render(html`${content}`))
    .replace(/<!--.*?-->|<\?>/g, "")
    .replace(/\s*\n\s*/g, " ");
}
