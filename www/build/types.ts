// The compiler declares every module; a user needs only those that the public interface mentions.

import { readFile, rm } from "node:fs/promises";
import { posix } from "node:path";
import { listFiles } from "./files.js";

export async function pruneTypes(): Promise<void> {
  const needed = new Set(["rasterlab.d.ts"]);
  for (const file of needed) {
    const text = await readFile(`dist/${file}`, "utf8");
    for (const [, module = ""] of text.matchAll(/(?:from |import[ (])"([^"]+)"/g)) {
      needed.add(posix.join(posix.dirname(file), module.replace(/\.js$/, ".d.ts")));
    }
  }
  for (const file of await listFiles("dist")) {
    if (file.endsWith(".d.ts") && !needed.has(file)) await rm(`dist/${file}`);
  }
}
