// Each lab's frame, as a reader's phone would have it: the full lab at 360 × 740, CPU slowed 4×.
// An option keeps only the cases whose name contains it.

import { chromium } from "@playwright/test";
import { LABS, launchOptions, PHONE, serve } from "../../tests/browser/site.js";

const SLOWDOWN = 4;
const ROUND_MILLISECONDS = 1500;
const ROUNDS = 3;
const FRAME_MILLISECONDS = 1000 / 60;

/** Beside each lab's defaults, the heaviest things that a reader can ask of it. */
const HEAVY = {
  "triangles, 256 of them": `triangles&columns=256&rows=192&capacity=256&vertices=${scatter(768)}`,
  "lines, 256 columns": "lines&columns=256&rows=192&line=wu&compare=dda&vertices=1,1 250,180",
  "cube, five filled": "cube&mode=filled&meshes=5&resolution=native",
  "fire, a draw for each square": "fire&strips=squares",
  "fire, wireframe": "fire&wireframe=on",
  "depth, the ship's buffer": "depth&scene=ship&show=depth",
  "depth, the ship by the painter": "depth&scene=ship&method=painter",
  "textures, floor": "textures&scene=floor&resolution=native",
  "models, 100,000 triangles": "models&scene=knot&detail=32",
  "models, a million triangles": "models&scene=knot&detail=100",
};

/** @param {string[]} options */
export async function run([filter = ""]) {
  const cases = Object.entries({ ...Object.fromEntries(LABS.map((lab) => [lab, lab])), ...HEAVY });
  const site = await serve();
  // A phone composites on its GPU. An emulated one would compete with the page for the CPU.
  const browser = await chromium.launch({ ...launchOptions, args: ["--disable-gpu"] });
  const rows = [];
  for (const [name, query] of cases.filter(([name]) => name.includes(filter)).sort()) {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
    await page.goto(`${site.url}embed.html?lab=${query}`);
    rows.push({ name, ...(await measure(page)) });
    await page.close();
  }
  await browser.close();
  site.close();

  console.log("| Lab | Pixels | Main thread, ms | Share of a frame | Frames a second |");
  console.log("| --- | --- | ---: | ---: | ---: |");
  for (const { name, size, milliseconds, rate } of rows) {
    const share = `${Math.round((100 * milliseconds) / FRAME_MILLISECONDS)}%`;
    console.log(
      `| ${name} | ${size} | ${milliseconds.toFixed(1)} | ${share} | ${Math.round(rate)} |`,
    );
  }
}

/** @param {import("@playwright/test").Page} page */
async function measure(page) {
  const lab = page.locator("raster-lab");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busySeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  };
  await lab.evaluate(keepBusy, ROUND_MILLISECONDS / 2);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  let best = { milliseconds: Number.POSITIVE_INFINITY, rate: 0, size: "" };
  for (let round = 0; round < ROUNDS; round++) {
    const before = await busySeconds();
    const { frames, rate, size } = await lab.evaluate(keepBusy, ROUND_MILLISECONDS);
    const milliseconds = (1000 * ((await busySeconds()) - before)) / frames;
    if (milliseconds < best.milliseconds) best = { milliseconds, rate, size };
  }
  return best;
}

/**
 * Runs in the page. Lets the lab run, and meanwhile drags its first handle or orbits its view.
 *
 * @param {import("../../www/rasterlab.js").RasterLab} lab
 * @param {number} milliseconds
 */
async function keepBusy(lab, milliseconds) {
  await lab.ready;
  const canvas = /** @type {HTMLCanvasElement} */ (lab.shadowRoot?.querySelector("canvas"));
  const box = (lab.shadowRoot?.querySelector(".handle") ?? canvas).getBoundingClientRect();
  /** @type {(type: string, offset: number) => void} */
  const pointer = (type, offset) => {
    const at = { clientX: box.x + box.width / 2 + offset, clientY: box.y + box.height / 2 };
    canvas.dispatchEvent(new PointerEvent(type, { ...at, pointerType: "touch" }));
  };
  pointer("pointerdown", 0);
  const start = await new Promise(requestAnimationFrame);
  let [now, frames] = [start, 0];
  while (now - start < milliseconds) {
    pointer("pointermove", 60 * Math.sin((2 * Math.PI * ++frames) / 30));
    now = await new Promise(requestAnimationFrame);
  }
  pointer("pointerup", 0);
  return {
    frames,
    rate: (1000 * frames) / (now - start),
    size: `${canvas.width} × ${canvas.height}`,
  };
}

/** @param {number} count cells spread over a field of 256 × 192 */
function scatter(count) {
  return Array.from({ length: count }, (_, i) => `${(i * 97) % 251},${(i * 61) % 191}`).join(" ");
}
