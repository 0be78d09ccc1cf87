// Bundles the scripts and styles into dist/, beside the wasm that Trunk compiled.

import { copyFile, readdir, readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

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

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

await build({
  ...options,
  entryPoints: { rasterlab: "www/rasterlab.ts" },
  splitting: true,
  chunkNames: "[name]-[hash]",
  plugins: [cssAsText],
});

// The site's own pages use the library as any other page would.
await build({
  ...options,
  entryPoints: ["embed.ts", "embed.css", "embed.html", "site.css", "icon.svg"].map(
    (name) => `www/site/${name}`,
  ),
  loader: { ".html": "copy", ".svg": "copy" },
  plugins: [
    {
      name: "library-beside",
      setup(bundler) {
        bundler.onResolve({ filter: /\/rasterlab\.js$/ }, () => ({
          path: "./rasterlab.js",
          external: true,
        }));
      },
    },
  ],
});

// The model readers' worker: one file, because it may be started from another origin.
await build({ ...options, entryPoints: { reader: "www/reader/worker.ts" } });

for (const name of await readdir("target/trunk")) {
  if (name.endsWith(".wasm")) await copyFile(`target/trunk/${name}`, `dist/${name}`);
}
