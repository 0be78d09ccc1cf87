// How esbuild is set up for every bundle, and the plugins that some of them add.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { spelled } from "../strings/spelled.js";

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

/** @type {(files: RegExp, wasm: import("./wasm.js").Shipped, address: string) => Plugin} */
export const wasmAt = (files, { fitGlue }, address) => ({
  name: "wasm-at",
  setup(bundler) {
    bundler.onLoad({ filter: files }, async ({ path }) => ({
      contents: fitGlue(await readFile(path, "utf8")).replaceAll(/\w+_bg\.wasm/g, address),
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

/** @type {Plugin} Leaves out the strings that their keys spell, which saves 1.3 kB gzipped. */
export const leanStrings = {
  name: "lean-strings",
  async setup(bundler) {
    /** @type {(path: string) => Promise<Record<string, string>>} */
    const read = async (path) => JSON.parse(await readFile(path, "utf8"));
    const isShown = (/** @type {string} */ file) => /(?<!reference|tutor)\.json$/.test(file);
    const files = (await readdir("www/strings")).filter(isShown);
    const tables = await Promise.all(files.map((file) => read(`www/strings/${file}`)));
    const all = Object.assign({}, ...tables);

    bundler.onLoad({ filter: /strings.\w+\.json$/ }, async ({ path }) => {
      const needed = Object.entries(await read(path)).filter(([key, words]) => {
        // A lab's own wording must stay if there is a different common one to fall back on.
        const common = all[key.replace(/^[^.]+\./, "")] ?? words;
        return words !== spelled(key) || words !== common;
      });
      return { contents: JSON.stringify(Object.fromEntries(needed)), loader: "json" };
    });
  },
};
