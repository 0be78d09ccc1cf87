// Tells the service worker which files make up this release.

import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { listFiles } from "./files.js";

const WORKER = "service-worker.js";
const NOT_FOR_BROWSERS = /\.d\.ts$|\.md$|^custom-elements\.json$/;

export async function sealRelease(): Promise<void> {
  const digest = (bytes: Buffer | string) => createHash("sha256").update(bytes).digest("base64");
  const files: Record<string, string> = {};
  for (const file of await listFiles("dist")) {
    if (file === WORKER || NOT_FOR_BROWSERS.test(file)) continue;
    files[file] = `sha256-${digest(await readFile(`dist/${file}`))}`;
  }
  const release = { version: digest(JSON.stringify(files)).slice(0, 12), files };
  const worker = await readFile(`dist/${WORKER}`, "utf8");
  await writeFile(`dist/${WORKER}`, `const RELEASE = ${JSON.stringify(release)};\n${worker}`);
}
