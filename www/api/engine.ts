// The one wasm instance that every figure on a page shares.

import { Figure, initSync, RawModel } from "../../target/trunk/engine.js";
import { fetchBytes, once } from "./loading.js";

const bindings = { Figure, RawModel };
export type Engine = typeof bindings;

export const loadEngine: () => Promise<Engine> = once(async () => {
  const bytes = await fetchBytes(new URL("engine_bg.wasm", import.meta.url));
  initSync({ module: await WebAssembly.compile(bytes) });
  return bindings;
});
