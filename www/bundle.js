// Bundles the scripts and styles into dist/, beside the wasm that Trunk compiled.

import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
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

const engine = await readFile("target/trunk/engine_bg.wasm");

/** @type {Record<string, string>} Named by content, so that no cache can mix two releases. */
const shippedNames = {};
for (const name of ["engine", "device"]) {
  const hash = createHash("sha256").update(await readFile(`target/trunk/${name}_bg.wasm`));
  shippedNames[`${name}_bg.wasm`] = `${name}-${hash.digest("hex").slice(0, 8)}.wasm`;
}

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
    wasmAt(/(engine|device|device-wasm)\.[jt]s$/, (name) => `./${shippedNames[name]}`),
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
  plugins: [cssAsText, wasmAt(/engine\.ts$/, () => `data:;base64,${engine.toString("base64")}`)],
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

// The rest of the build is TypeScript too, which Node 20 cannot run as it is.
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

for (const name of await readdir("target/trunk")) {
  const shipped = shippedNames[name] ?? name;
  if (name.endsWith(".wasm")) await copyFile(`target/trunk/${name}`, `dist/${shipped}`);
}
