// What a page needs before it can show a figure: the script, what that imports at once, and the wasm.

import { readFile, writeFile } from "node:fs/promises";
import { dirname, posix } from "node:path";
import { gzipSync } from "node:zlib";

export async function firstFiles(): Promise<string[]> {
  const files = new Set(["rasterlab.js"]);
  for (const file of files) {
    if (!file.endsWith(".js")) continue;
    const needs = /(?:from|import)"\.\/([^"]+)"|"\.\/(engine[^"]*\.wasm)"/g;
    for (const [, script, wasm] of (await readFile(`dist/${file}`, "utf8")).matchAll(needs)) {
      files.add(script ?? wasm ?? "");
    }
  }
  return [...files];
}

/** Has a page with figures ask for them all at once, instead of finding one after another. */
export async function preload(page: string, files: string[]): Promise<void> {
  const text = await readFile(page, "utf8");
  if (!text.includes("<raster-lab") && !text.includes("embed.js")) return;
  const links = files.map((file) => {
    const kind = file.endsWith(".js")
      ? 'rel="modulepreload"'
      : 'rel="preload" as="fetch" crossorigin';
    return `<link ${kind} href="${posix.relative(dirname(page), `dist/${file}`)}">`;
  });
  await writeFile(page, text.replace("</head>", `${links.join("")}</head>`));
}

export async function printWeight(files: string[]): Promise<void> {
  let total = 0;
  for (const file of files) {
    const size = gzipSync(await readFile(`dist/${file}`), { level: 9 }).length;
    total += size;
    console.log(`${kilobytes(size)}  ${file}`);
  }
  console.log(`${kilobytes(total)}  gzipped, for a page with every lab`);
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1).padStart(7)} kB`;
}
