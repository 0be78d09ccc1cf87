// Times every scene in our renderer (wasm and native), SwiftShader and llvmpipe, and checks that
// the pictures agree. docs/performance.md has the method and the options.

import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../../tests/browser/site.js";
import { difference } from "./compare.js";
import { buildNative, stageNative } from "./native.js";
import { hasLines, makeScene, SCENES } from "./scenes.js";

/** The moments of each scene's animation that are drawn. */
const TIMES = [0, 1, 2, 3];
const TURN_MILLISECONDS = 120;
/** The share of pixels that may differ visibly, in scenes of triangles and of lines. */
const TOLERANCE = { triangles: 0.01, lines: 0.05 };
/** These headers give `performance.now()` its finest steps. */
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** @param {string[]} args */
export async function run(args) {
  const { values } = parseArgs({
    args,
    options: {
      scenes: { type: "string", default: "" },
      sizes: { type: "string", default: "1280x720,360x640" },
      rounds: { type: "string", default: "3" },
    },
  });
  const names = Object.keys(SCENES).filter((name) => new RegExp(values.scenes).test(name));
  const program = buildNative();
  const site = await serve({ "/bench/": "benches/renderer" }, ISOLATION);
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(`${site.origin}/bench/index.html`);
    const rig = { page, program, threadTime: await threadClock(page) };
    let agreed = true;
    for (const size of values.sizes.split(",")) {
      const [width = 0, height = 0] = size.split("x").map(Number);
      printHeading(width, height);
      const results = [];
      for (const name of names) {
        const result = await measure(rig, name, width, height, Number(values.rounds));
        printResult(name, result);
        results.push(result);
        agreed &&= result.agrees;
      }
      printMeans(results);
    }
    return agreed;
  } finally {
    await browser.close();
    site.close();
  }
}

/** Reads how many milliseconds the page's thread has run. @param {import("@playwright/test").Page} page */
async function threadClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
}

/**
 * The renderers take turns, so that a busy spell of the machine cannot fall on just one.
 *
 * @param {{ page: import("@playwright/test").Page, program: string, threadTime: () => Promise<number> }} rig
 * @param {string} name
 * @param {number} width @param {number} height @param {number} rounds
 */
async function measure({ page, program, threadTime }, name, width, height, rounds) {
  const scene = makeScene(name);
  const native = stageNative(program, scene, width, height, TIMES);
  const staged = await page.evaluateHandle(
    async ({ scripts, settings }) => {
      const [{ stage }, { createDevice }] = await Promise.all(
        scripts.map((script) => import(script)),
      );
      return stage(createDevice, ...settings);
    },
    { scripts: ["/bench/page.js", "/course/rasterlab.js"], settings: [name, width, height, TIMES] },
  );
  /** @type {(renderer: "wasm" | "swiftshader") => Promise<{ best: number[], passes: number }>} */
  const inPage = (renderer) =>
    staged.evaluate((stage, turn) => stage.time(turn.renderer, turn.duration), {
      renderer,
      duration: TURN_MILLISECONDS,
    });
  // On a busy machine no long frame runs undisturbed. The thread's own time is then nearer the truth.
  const timeWasm = async () => {
    const before = await threadTime();
    const { best, passes } = await inPage("wasm");
    const share = ((await threadTime()) - before) / passes / best.reduce((sum, time) => sum + time);
    return best.map((time) => time * Math.min(share, 1));
  };

  const turns = [];
  for (let round = 0; round < rounds; round++) {
    turns.push([
      await timeWasm(),
      native.time("llvmpipe", TURN_MILLISECONDS),
      native.time("native", TURN_MILLISECONDS),
      (await inPage("swiftshader")).best,
    ]);
  }
  const [wasm = 0, llvmpipe = 0, rust = 0, swiftshader = 0] = meanOfBest(turns);

  const ours = native.pixels("native");
  const isIdentical =
    createHash("sha256").update(ours).digest("hex") ===
    (await staged.evaluate((stage) => stage.digest()));
  const differing = Math.max(
    await staged.evaluate((stage) => stage.difference()),
    difference(ours, native.pixels("llvmpipe"), width, { reach: Number(hasLines(scene)) }),
  );
  await staged.evaluate((stage) => stage.free());
  const agrees = isIdentical && differing <= TOLERANCE[hasLines(scene) ? "lines" : "triangles"];
  return { wasm, rust, swiftshader, llvmpipe, differing, isIdentical, agrees };
}

/** For each renderer, the mean over frames of the shortest time. @param {number[][][]} turns by round, renderer and frame */
function meanOfBest(turns) {
  return (turns[0] ?? []).map((frames, renderer) => {
    const best = frames.map((_, frame) =>
      Math.min(...turns.map((round) => round[renderer]?.[frame] ?? Infinity)),
    );
    return best.reduce((sum, time) => sum + time) / best.length;
  });
}

/** @typedef {Awaited<ReturnType<typeof measure>>} Result */

/** @param {string[]} cells */
function printRow([first = "", ...rest]) {
  console.log(`| ${[first.padEnd(16), ...rest.map((cell) => cell.padStart(11))].join(" | ")} |`);
}

/** @param {number} width @param {number} height */
function printHeading(width, height) {
  console.log(`\n${width} × ${height}, milliseconds a frame\n`);
  const columns = [
    "wasm",
    "native",
    "SwiftShader",
    "llvmpipe",
    "× SwiftSh.",
    "× llvmpipe",
    "differing",
  ];
  printRow(["scene", ...columns]);
  printRow(["---", ...columns.map(() => "---:")]);
}

/** @param {string} name @param {Result} result */
function printResult(name, { wasm, rust, swiftshader, llvmpipe, differing, isIdentical, agrees }) {
  const times = [wasm, rust, swiftshader, llvmpipe].map((time) => time.toPrecision(3));
  const ratios = [swiftshader, llvmpipe].map((time) => (time / wasm).toFixed(1));
  const verdict = agrees ? "" : isIdentical ? " TOO MANY" : " WASM ≠ NATIVE";
  printRow([name, ...times, ...ratios, `${(100 * differing).toFixed(2)}%${verdict}`]);
}

/** @param {Result[]} results */
function printMeans(results) {
  const mean = (/** @type {"swiftshader" | "llvmpipe"} */ rival) =>
    results.reduce((product, result) => product * (result[rival] / result.wasm), 1) **
    (1 / results.length);
  printRow([
    "geometric mean",
    "",
    "",
    "",
    "",
    mean("swiftshader").toFixed(1),
    mean("llvmpipe").toFixed(1),
    "",
  ]);
}
