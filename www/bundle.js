// Bundles the scripts and styles into dist/, beside the wasm that Trunk compiled.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";
import {
  cssAsText,
  leanStrings,
  libraryBeside,
  oneFirstChunk,
  options,
  wasmAt,
} from "./build/bundler.js";
import { ship } from "./build/wasm.js";

const [engine, device] = await Promise.all([ship("engine"), ship("device")]);

const library = await build({
  ...options,
  metafile: true,
  entryPoints: { rasterlab: "www/rasterlab.ts" },
  splitting: true,
  chunkNames: "[name]-[hash]",
  plugins: [
    cssAsText,
    leanStrings,
    oneFirstChunk,
    wasmAt(/engine\.[jt]s$/, engine, `./${engine.file}`),
    wasmAt(/device(-wasm)?\.[jt]s$/, device, `./${device.file}`),
  ],
});
// Terser's names compress better, which takes 3% off what every reader downloads.
for (const file of Object.keys(library.metafile.outputs)) {
  const text = await readFile(file, "utf8");
  const { code = "" } = await minify(text, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, unsafe_arrows: true },
  });
  await writeFile(file, code);
}

// For an offline page: one file, which finds anything that it lacks at the site it came from.
await build({
  ...options,
  entryPoints: { offline: "www/offline.ts" },
  define: { "import.meta.url": "HOME" },
  banner: { js: 'const HOME = document.querySelector("link[rel=rasterlab]").href;' },
  plugins: [
    cssAsText,
    wasmAt(/engine\.[jt]s$/, engine, `data:;base64,${engine.bytes.toString("base64")}`),
  ],
});

const site =
  "embed.ts embed.css embed.html site.ts site.css manifest.webmanifest icon.svg icon-192.png icon-512.png";
await build({
  ...options,
  entryPoints: [
    ...site.split(" ").map((name) => ({ in: `www/site/${name}`, out: name.replace(/\.\w+$/, "") })),
    { in: "www/element/styles/still.css", out: "figure" },
  ],
  loader: { ".html": "copy", ".svg": "copy", ".png": "copy", ".webmanifest": "copy" },
  plugins: [libraryBeside],
});
await build({ ...options, entryPoints: ["www/site/service-worker.ts"], format: "iife" });

// The rest of the build uses the element's modules, and so their style sheets, which Node cannot import.
await build({
  ...options,
  entryPoints: ["www/build/finish.ts"],
  outdir: "target",
  outExtension: { ".js": ".mjs" },
  platform: "node",
  packages: "external",
  minify: false,
  plugins: [cssAsText],
});

// The model readers' worker: one file, because it may be started from another origin.
await build({ ...options, entryPoints: { reader: "www/reader/worker.ts" } });

// The gallery, the exercises and the checker stay apart from what a figure downloads.
await build({
  ...options,
  outdir: "dist/tutor",
  entryPoints: { loader: "www/tutor/loader.ts" },
  splitting: true,
  chunkNames: "[name]-[hash]",
  plugins: [cssAsText],
});
await build({
  ...options,
  entryPoints: { "tutor/worker": "www/tutor/exercises/worker.ts" },
  format: "iife",
});
await copyFile("www/tutor/exercises/solutions.js", "dist/tutor/solutions.js");

for (const { file, bytes } of [engine, device]) await writeFile(`dist/${file}`, bytes);
for (const file of ["reader_bg.wasm", "tutor_bg.wasm"]) {
  await copyFile(`target/trunk/${file}`, `dist/${file}`);
}
