// A page that only shows figures never downloads the device's script.

import type { Device } from "./device.js";
import { loadEngine } from "./engine.js";

/** A device with a black picture, each side of which is 1 to 4096 pixels. */
export async function createDevice(width: number, height: number): Promise<Device> {
  const [engine, { Device }] = await Promise.all([loadEngine(), import("./device.js")]);
  return new Device(engine, width, height);
}
