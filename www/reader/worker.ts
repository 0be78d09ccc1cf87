// The worker's side of reading models: does one job at a time, and sends back the result.

import initialize, { checkSize, Export, Files, isNeverRead } from "../../target/trunk/reader.js";
import type { Model, ModelPart, PartToSave } from "../api/models.js";
import { chunksOf } from "./chunks.js";
import { download } from "./download.js";
import type { Failure, Job, NamedBlob, Port, Progress, Reply, Request } from "./messages.js";
import { fileError } from "./messages.js";
import { decodeTextures, encodePng, type StoredImage } from "./textures.js";

/** What the wasm gives: parts name their textures by number. */
interface StoredModel {
  parts: (ModelPart & { image?: number })[];
  images: StoredImage[];
  warnings: string[];
}

if (typeof document === "undefined") serve(self as unknown as Port);

/** Answers the requests that come through `port`. */
export function serve(port: Port, signal?: AbortSignal) {
  const send = (reply: Reply, transfer: Transferable[] = []) => port.postMessage(reply, transfer);

  port.onmessage = async ({ data: { job, module } }: MessageEvent<Request>) => {
    let reported = 0;
    const progress = (fraction: number) => {
      if (fraction < reported + 0.01) return;
      reported = fraction;
      send({ kind: "progress", fraction });
    };
    try {
      const { memory } = await initialize({ module_or_path: module });
      const result =
        job.kind === "write" ? await write(job.parts, job.form) : await read(job, progress, signal);
      send({ kind: "done", result, memoryBytes: memory.buffer.byteLength }, buffersOf(result));
    } catch (error) {
      send({ kind: "failed", failure: describe(error, job) });
    }
  };
  send({ kind: "ready" });
}

async function read(
  job: Job & { kind: "files" | "url" },
  progress: Progress,
  signal?: AbortSignal,
) {
  const stage = (from: number, to: number) => (part: number) => progress(from + (to - from) * part);
  const loaded = job.kind === "url" ? 0.5 : 0.1;
  const files = new Files();
  if (job.kind === "url") await download(new URL(job.url), files, stage(0, loaded), signal);
  else await addFiles(job.files, files, stage(0, loaded));
  const stored: StoredModel = files.read(stage(loaded, 0.85));

  const { images, warnings } = stored;
  const textures = await decodeTextures(images, warnings, stage(0.85, 0.99));
  const parts = stored.parts.map(({ image, ...part }): ModelPart => {
    const texture = image === undefined ? undefined : textures[image];
    return texture ? { ...part, texture } : part;
  });
  return { parts, warnings };
}

async function addFiles(all: NamedBlob[], files: Files, progress: Progress) {
  const wanted = all.map(({ path, blob }) => ({
    path,
    blob: isNeverRead(path) ? new Blob() : blob,
  }));
  let total = 0;
  for (const { path, blob } of wanted) {
    total += blob.size;
    checkSize(path, total);
  }
  let done = 0;
  for (const { path, blob } of wanted) {
    const file = files.create(path, blob.size);
    const failure = () =>
      fileError(path, "could not be read; it may be a folder, or have been moved");
    for await (const chunk of chunksOf(blob.stream(), failure)) {
      files.append(file, chunk);
      done += chunk.length;
      progress(done / total);
    }
  }
}

async function write(parts: PartToSave[], form: string): Promise<File> {
  const model = new Export();
  try {
    const numbers = new Map<ImageData | undefined, number>();
    for (const part of parts) {
      const { texture } = part;
      if (texture && form === "obj" && !numbers.has(texture)) {
        model.addPng(await encodePng(texture), texture.width, texture.height);
        numbers.set(texture, numbers.size);
      }
      model.addPart(part, numbers.get(texture));
    }
    const { name, bytes } = model.write(form);
    return new File([bytes], name, {
      type: name.endsWith(".zip") ? "application/zip" : "text/plain",
    });
  } finally {
    model.free();
  }
}

/** The memory that can be handed to the page instead of being copied. */
function buffersOf(result: Model | File): Transferable[] {
  const arrays = ("parts" in result ? result.parts : []).flatMap((part) => {
    return [part.positions, part.colors, part.normals, part.uvs, part.indices, part.texture?.data];
  });
  // Copying small arrays is cheap, and keeps this list short for a model of many parts.
  const large = arrays.flatMap((array) =>
    array && array.byteLength > 1 << 16 ? array.buffer : [],
  );
  return [...new Set(large)];
}

function describe(error: unknown, job: Job): Failure {
  const { message, file, line } = error as Failure;
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    const name = job.kind === "url" ? job.url : job.kind === "files" ? job.files[0]?.path : "model";
    return {
      message: `${name}: this device ran out of memory, or the file is damaged`,
      file: name,
    };
  }
  return { message, file, line };
}
