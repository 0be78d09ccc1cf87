// Bundles the scripts and styles into dist/, beside the wasm that Trunk compiled.

import { copyFile, readdir } from "node:fs/promises";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const options = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  logLevel: "warning",
};

await build({
  ...options,
  entryPoints: { rasterlab: "www/rasterlab.ts" },
  splitting: true,
  chunkNames: "[name]-[hash]",
});

for (const name of await readdir("target/trunk")) {
  if (name.endsWith(".wasm")) await copyFile(`target/trunk/${name}`, `dist/${name}`);
}
