import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";

/** Every file below `folder`, as a path from there with forward slashes. */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  return paths.map((path) => relative(folder, path).replaceAll("\\", "/")).sort();
}
