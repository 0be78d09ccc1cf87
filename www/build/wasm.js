// The engine's and the device's wasm as they are shipped, and their glue to match.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

/** wasm-bindgen ends the name of each import with a hash, which does not compress. */
const HASH = /(?<=__wbg_\w+_)[0-9a-f]{16}/g;

/** @typedef {{ file: string, bytes: Buffer, fitGlue(glue: string): string }} Shipped */

/**
 * Puts a serial number in the place of each hash. It is as long, so nothing in the wasm moves.
 * The file is named by its content, so that no cache can mix two releases.
 *
 * @param {string} name
 * @returns {Promise<Shipped>}
 */
export async function ship(name) {
  const compiled = await readFile(`target/trunk/${name}_bg.wasm`, "latin1");
  /** @type {string[]} */
  const hashes = compiled.match(HASH) ?? [];
  const renumber = (/** @type {string} */ code) =>
    code.replace(HASH, (hash) =>
      hashes.includes(hash) ? String(hashes.indexOf(hash)).padStart(hash.length, "0") : hash,
    );
  const bytes = Buffer.from(renumber(compiled), "latin1");
  const digest = createHash("sha256").update(bytes).digest("hex");
  return { file: `${name}-${digest.slice(0, 8)}.wasm`, bytes, fitGlue: renumber };
}
