// What a page needs before it can show a figure: the script, what that imports at once, and the wasm.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { PARTS } from "../strings/index.js";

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

/** A page also downloads the words of each part of the course that it shows a lab of. */
export async function printWeight(files: string[]): Promise<void> {
  const weigh = async (file: string) =>
    gzipSync(await readFile(`dist/${file}`), { level: 9 }).length;
  const isWords = (file: string) => Object.hasOwn(PARTS, file.replace(/-\w+\.js$/, ""));
  const words = await Promise.all((await readdir("dist")).filter(isWords).map(weigh));
  const [heaviest, all] = [Math.max(...words), words.reduce((sum, size) => sum + size)];

  let total = 0;
  for (const file of files) {
    const size = await weigh(file);
    total += size;
    console.log(`${kilobytes(size)}  ${file}`);
  }
  console.log(`${kilobytes(heaviest)}  the words of one part of the course, at most`);
  console.log(`${kilobytes(total + heaviest)}  gzipped, for a page of figures from one part`);
  console.log(`${kilobytes(total + all)}  gzipped, for a page with every lab`);
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1).padStart(7)} kB`;
}
