// The last step of the build, run by Node once the scripts and pages are in dist/.

import { readFile } from "node:fs/promises";
import { initSync } from "../../target/trunk/engine.js";
import { readCatalogue } from "./declarations.js";
import { listFiles } from "./files.js";
import { firstFiles, preload, printWeight } from "./first-load.js";
import { writeManifest } from "./manifest.js";
import { addPosters } from "./posters.js";
import { writeReference } from "./reference.js";
import { sealRelease } from "./release.js";
import { pruneTypes } from "./types.js";

initSync({ module: await readFile("target/trunk/engine_bg.wasm") });

const needed = await firstFiles();
for (const file of await listFiles("dist")) {
  if (file.endsWith("index.html")) await addPosters(`dist/${file}`);
  if (file.endsWith(".html")) await preload(`dist/${file}`, needed);
}
const catalogue = readCatalogue();
await writeReference(catalogue);
await writeManifest(catalogue);
await pruneTypes();
await sealRelease();
await printWeight(needed);
