// How long a reader waits: for a first picture on a slow network, and for the answer to each kind
// of action. All on a phone's screen, with the CPU slowed 4×.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, PHONE, serve } from "../../tests/browser/site.js";
import { makeFile } from "../loading/files.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/rasterlab.js").RasterLab} RasterLab */

const SLOWDOWN = 4;
const ROUNDS = 5;
/** Lighthouse's “slow 4G”, in milliseconds and bytes a second. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: -1 };

const KNOT = "models&scene=knot&paused=on&detail=";
/** A figure, and the label of the button to press in it; without one, a pixel is picked. */
const ACTIONS = {
  "Switch mode, triangles": ["triangles&vertices=2,2 20,5 8,16", "Edges"],
  "Step, a line": ["lines", "Step back"],
  "Step, 256 columns of coverage": [
    "coverage&columns=256&rows=192&vertices=5,9 250,3 9,180 240,190",
    "Step back",
  ],
  "Step, 100,000 triangles": [`${KNOT}32`, "Step back"],
  "Step, a million triangles": [`${KNOT}100`, "Step back"],
  "Next frame, a million triangles": [`${KNOT}100`, "Next frame"],
  "Inspect, the ship": ["models&paused=on&pixel=0,0"],
  "Inspect, 100,000 triangles": [`${KNOT}32&pixel=0,0`],
  "Inspect, a million triangles": [`${KNOT}100&pixel=0,0`],
  "Save as PNG": ["models&paused=on", "Save as PNG"],
  "Open Share": ["models&paused=on", "Share"],
};

export async function run() {
  const site = await serve();
  const browser = await chromium.launch({ ...launchOptions, args: ["--disable-gpu"] });
  /** @type {(name: string, measure: (page: Page) => Promise<number>) => Promise<void>} */
  const row = async (name, measure) => {
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    console.log(`| ${name} | ${Math.round(await measure(page))} |`);
    await page.close();
  };

  console.log("| Wait for | ms |\n| --- | ---: |");
  for (const [name, [query, button]] of Object.entries(ACTIONS)) {
    await row(name, async (page) => {
      await page.goto(`${site.url}embed.html?lab=${query}`);
      return median(() => page.locator("raster-lab").evaluate(act, button));
    });
  }
  for (const triangles of [100_000, 1_000_000]) {
    await row(`Open an OBJ of ${triangles.toLocaleString("en")} triangles`, async (page) => {
      await page.goto(`${site.url}embed.html?lab=models&paused=on`);
      return openModel(page, triangles);
    });
  }
  await row("The slowest exercise's verdict, after the last key", (page) =>
    exercises(page, site.url),
  );
  for (const lesson of ["lines", "models"]) {
    await row(`First live figure of ${lesson}, slow 4G`, (page) => firstLoad(page, lesson));
  }
  await browser.close();
  site.close();
}

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
}

/**
 * Runs in the page. From a press, on a figure at rest, to the end of the frame that shows it.
 * @param {RasterLab} lab
 * @param {string | undefined} label
 */
async function act(lab, label) {
  await lab.ready;
  lab.shadowRoot?.querySelector("dialog")?.close();
  await new Promise((rested) => setTimeout(rested, 1200));
  const buttons = [...(lab.shadowRoot?.querySelectorAll("button") ?? [])];
  const button = buttons.find((one) => (one.ariaLabel ?? one.textContent?.trim()) === label);
  const start = performance.now();
  if (label) /** @type {HTMLElement} */ (button).click();
  else lab.setAttribute("pixel", `${300 + (Math.round(start) % 90)},250`);
  await new Promise((shown) => setTimeout(() => requestAnimationFrame(() => setTimeout(shown))));
  return performance.now() - start;
}

/** @type {(page: Page, triangles: number) => Promise<number>} */
async function openModel(page, triangles) {
  const text = await makeFile("OBJ", triangles).text();
  return page.locator("raster-lab").evaluate(async (/** @type {RasterLab} */ lab, text) => {
    await lab.ready;
    const [file, start] = [new File([text], "torus.obj"), performance.now()];
    await lab.load([file]);
    return performance.now() - start;
  }, text);
}

/** @type {(page: Page, url: string) => Promise<number>} */
async function exercises(page, url) {
  const { MODEL } = await import(
    String(new URL("../../tests/browser/tutor/answers.js", import.meta.url))
  );
  let slowest = 0;
  for (const [name, code] of Object.entries(MODEL)) {
    await page.goto(`${url}exercises/#${name}`);
    const card = page.locator(`#${name}`);
    await card.getByRole("textbox").press("ControlOrMeta+a");
    const waited = await card.getByRole("textbox").evaluate(async (editor, text) => {
      const verdict = /** @type {ShadowRoot} */ (editor.getRootNode()).querySelector(".verdict");
      const [clipboardData, start] = [new DataTransfer(), performance.now()];
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      do await new Promise(requestAnimationFrame);
      while (verdict?.ariaBusy === "true");
      return performance.now() - start;
    }, code);
    slowest = Math.max(slowest, waited);
  }
  return slowest;
}

/** @type {(page: Page, lesson: string) => Promise<number>} */
async function firstLoad(page, lesson) {
  const site = await serveGzipped();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(`${site.origin}/packed/lessons/${lesson}/`, { waitUntil: "commit" });
  const waited = await page
    .locator("raster-lab")
    .first()
    .evaluate(async (/** @type {RasterLab} */ lab) => {
      await customElements.whenDefined("raster-lab");
      await lab.ready;
      return performance.now();
    });
  site.close();
  return waited;
}

/** A copy of the site at `/packed/`, compressed as a host would send it. */
function serveGzipped() {
  const folder = "target/packed";
  cpSync("dist", folder, { recursive: true });
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = `${entry.parentPath}/${entry.name}`;
    if (entry.isFile() && !path.endsWith(".gz"))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  return serve({ "/packed/": folder });
}
