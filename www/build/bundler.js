// How esbuild is set up for every bundle, and the plugins that some of them add.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

/** @typedef {import("esbuild").Plugin} Plugin */

/** @type {import("esbuild").BuildOptions} */
export const options = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  logLevel: "warning",
};

/** @type {Plugin} */
export const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...options, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** @type {(files: RegExp, address: (name: string) => string) => Plugin} */
export const wasmAt = (files, address) => ({
  name: "wasm-at",
  setup(bundler) {
    bundler.onLoad({ filter: files }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll(/\w+_bg\.wasm/g, address),
      loader: "ts",
    }));
  },
});

/** @type {Plugin} The site's own pages use the library as any other page would. */
export const libraryBeside = {
  name: "library-beside",
  setup(bundler) {
    const beside = { path: "./rasterlab.js", external: true };
    bundler.onResolve({ filter: /\/rasterlab\.js$/ }, () => beside);
  },
};

/**
 * esbuild makes a chunk for each combination of scripts that share code, and each chunk costs a
 * request and compresses alone. If every script that is downloaded later imports the whole library,
 * the library is one chunk.
 *
 * @type {Plugin}
 */
export const oneFirstChunk = {
  name: "one-first-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /\.js$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: join(resolveDir, path), namespace: "later" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./rasterlab.js"; export * from ${JSON.stringify(path)};`,
      resolveDir: "www",
    }));
  },
};
