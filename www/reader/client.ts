// The page's side of reading models: gives each job to a worker, and waits for its answer.

import { fetchBytes, once } from "../api/loading.js";
import type { Model, PartToSave, ReadOptions } from "../api/models.js";
import type { Job, Reply, Request } from "./messages.js";
import { type Reader, startReader } from "./start.js";

export { openFolders } from "./folders.js";

/** Wasm memory never shrinks, so a worker that has grown past this is ended to give it back. */
const MOST_BYTES_KEPT = 64 << 20;

const compile = once(async () =>
  WebAssembly.compile(await fetchBytes(new URL("reader_bg.wasm", import.meta.url))),
);
let idle: Reader | undefined;

export function readModel(source: File[] | File | string | URL, options: ReadOptions) {
  if (typeof source === "string" || source instanceof URL) {
    return run<Model>({ kind: "url", url: new URL(source, document.baseURI).href }, options);
  }
  const files = [source].flat().map((file) => {
    if (typeof file?.arrayBuffer !== "function") {
      throw new TypeError("readModel takes a list of files, or a URL");
    }
    return { path: file.webkitRelativePath || file.name || "model", blob: file };
  });
  return run<Model>({ kind: "files", files }, options);
}

export function writeModel(parts: PartToSave[], form: string) {
  // Callers may hang anything on a part, and not everything can be sent to a worker.
  const plain = parts.map((part) => {
    const { name, topology, positions, colors, normals, uvs, indices, texture } = part;
    return { name, topology, positions, colors, normals, uvs, indices, texture };
  });
  return run<File>({ kind: "write", parts: plain, form }, {});
}

async function run<Result>(job: Job, { signal, onProgress }: ReadOptions): Promise<Result> {
  signal?.throwIfAborted();
  const starting = idle ? Promise.resolve(idle) : startReader();
  idle = undefined;
  const finished = new AbortController();
  let isReusable = false;

  try {
    return await new Promise<Result>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      const converse = ([reader, module]: [Reader, WebAssembly.Module]) => {
        if (finished.signal.aborted) return;
        reader.port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          if (reply.kind === "progress") {
            onProgress?.(reply.fraction);
          } else if (reply.kind === "failed") {
            reject(Object.assign(new Error(reply.failure.message), reply.failure));
          } else if (reply.kind === "done") {
            isReusable = reply.memoryBytes <= MOST_BYTES_KEPT;
            resolve(reply.result as Result);
            onProgress?.(1);
          }
        };
        reader.port.postMessage({ job, module } satisfies Request);
      };
      Promise.all([starting, compile()]).then(converse).catch(reject);
    });
  } finally {
    finished.abort();
    starting.then((reader) => release(reader, isReusable)).catch(() => {});
  }
}

/** Keeps one small worker for the next job, and ends any other. */
function release(reader: Reader, isReusable: boolean) {
  reader.port.onmessage = null;
  if (isReusable && !idle) idle = reader;
  else reader.stop();
}
