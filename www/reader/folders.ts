// Lists the files inside dropped folders.

import { fileError } from "./messages.js";

/** More than any model has, so that dropping a home folder by mistake ends quickly. */
const MAX_FILES = 10_000;

/** The files, and those in the folders with their paths as their names: `car/paint.png`. */
export async function openFolders(dropped: (File | FileSystemEntry)[]): Promise<File[]> {
  const files: File[] = [];
  for (const item of dropped) {
    if (!("isDirectory" in item)) {
      files.push(item);
      continue;
    }
    const entries: FileSystemFileEntry[] = [];
    for await (const entry of entriesWithin(item as FileSystemDirectoryEntry)) {
      if (entries.push(entry) > MAX_FILES) {
        throw fileError(item.name, "the folder has more than the limit of 10,000 files");
      }
    }
    for (const entry of entries) {
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      files.push(new File([file], entry.fullPath.slice(1), { type: file.type }));
    }
  }
  return files;
}

async function* entriesWithin(
  folder: FileSystemDirectoryEntry,
): AsyncGenerator<FileSystemFileEntry> {
  const reader = folder.createReader();
  for (;;) {
    // Each call gives the next batch, and an empty one marks the end.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) yield* entriesWithin(entry as FileSystemDirectoryEntry);
      else yield entry as FileSystemFileEntry;
    }
  }
}
