// What a page downloads to show ordinary figures: the script, what it imports at once, and the wasm.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

export async function printWeight(): Promise<void> {
  const files = new Set(["rasterlab.js"]);
  let total = 0;
  for (const file of files) {
    const bytes = await readFile(`dist/${file}`);
    const size = gzipSync(bytes, { level: 9 }).length;
    total += size;
    console.log(`${kilobytes(size)}  ${file}`);
    if (!file.endsWith(".js")) continue;
    const needs = /(?:from|import)"\.\/([^"]+)"|"\.\/(engine[^"]*\.wasm)"/g;
    for (const [, script, wasm] of String(bytes).matchAll(needs)) files.add(script ?? wasm ?? "");
  }
  console.log(`${kilobytes(total)}  gzipped, for a page of figures`);
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1).padStart(7)} kB`;
}
