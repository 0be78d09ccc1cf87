// `cargo xtask bench loading [--format=TEXT] [--triangles=N] [--runs=N]`: the time from a File to
// arrays that can be drawn, beside three.js's loader for that format in the same page.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../../tests/browser/site.js";
import { FORMATS } from "./files.js";

/** @param {string[]} args */
export async function run(args) {
  const { values } = parseArgs({
    args,
    options: {
      format: { type: "string", default: "" },
      triangles: { type: "string", multiple: true, default: ["100000", "1000000"] },
      runs: { type: "string", default: "5" },
    },
  });
  const site = await serve({ "/bench/": "benches/loading", "/three/": "node_modules/three" });
  const browser = await chromium.launch(launchOptions);
  try {
    console.log(`Chromium ${browser.version()}, the fastest of ${values.runs} runs\n`);
    console.log(
      "| format | triangles | MB | Rasterlab, ms | three.js, ms | times as fast | memory, MB |",
    );
    console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (const format of Object.keys(FORMATS).filter((name) => name.includes(values.format))) {
      // A page for each format, so that one's garbage is not collected in another's time.
      const page = await browser.newPage();
      await page.goto(`${site.origin}/bench/index.html`);
      for (const triangles of values.triangles.map(Number)) {
        /** @type {import("./page.js").Timing} */
        const { bytes, memory, ours, theirs } = await page.evaluate(
          (task) => Object(window).measure(task),
          { script: `${site.url}rasterlab.js`, format, triangles, runs: Number(values.runs) },
        );
        const rival = theirs ? [theirs.toFixed(0), (theirs / ours).toFixed(1)] : ["–", "–"];
        const megabytes = (/** @type {number} */ size) => (size / 2 ** 20).toFixed(0);
        const size = [triangles.toLocaleString("en"), megabytes(bytes)];
        const cells = [format, ...size, ours.toFixed(0), ...rival, megabytes(memory)];
        console.log(`| ${cells.join(" | ")} |`);
      }
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
