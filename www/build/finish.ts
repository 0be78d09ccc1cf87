// The last step of the build, run by Node once the scripts and pages are in dist/.

import { readFile } from "node:fs/promises";
import { initSync } from "../../target/trunk/engine.js";
import { listFiles } from "./files.js";
import { addPosters } from "./posters.js";
import { writeReference } from "./reference.js";
import { sealRelease } from "./release.js";
import { pruneTypes } from "./types.js";
import { printWeight } from "./weight.js";

initSync({ module: await readFile("target/trunk/engine_bg.wasm") });

for (const file of await listFiles("dist")) {
  if (file.endsWith("index.html")) await addPosters(`dist/${file}`);
}
await writeReference();
await pruneTypes();
await sealRelease();
await printWeight();
