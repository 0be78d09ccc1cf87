// The one wasm instance that every figure and device on a page shares.

import * as bindings from "../../target/trunk/engine.js";

export type Engine = Omit<typeof bindings, "default" | "initSync"> & { memory: WebAssembly.Memory };

let loading: Promise<Engine> | undefined;

/** Loads the engine on the first call. After a failure, the next call tries again. */
export function loadEngine(): Promise<Engine> {
  loading ??= instantiate().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function instantiate(): Promise<Engine> {
  const bytes = await fetchBytes(new URL("engine_bg.wasm", import.meta.url));
  const { memory } = await bindings.default({ module_or_path: bytes });
  return { ...bindings, memory };
}

/** Bytes, unlike a stream, compile whatever content type the host gives them. */
export async function fetchBytes(url: URL): Promise<ArrayBuffer> {
  return (await fetchOrThrow(url)).arrayBuffer();
}

/** Unlike `fetch`, names the address when it fails, and counts an error status as failing. */
export async function fetchOrThrow(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options).catch((cause: unknown) => {
    throw new Error(`${url} could not be fetched`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return response;
}
