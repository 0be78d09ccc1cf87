// The one wasm instance that every device, mesh and texture on a page shares.

import init from "../../target/trunk/device.js";
import { fetchBytes, once } from "./loading.js";

/** @internal */
export const loadDeviceWasm: () => Promise<WebAssembly.Memory> = once(async () => {
  const bytes = await fetchBytes(new URL("device_bg.wasm", import.meta.url));
  return (await init({ module_or_path: bytes })).memory;
});
