// A page that only shows figures never downloads the device.

import type { Device } from "./device.js";

/** A device with a black picture, each side of which is 1 to 4096 pixels. */
export async function createDevice(width: number, height: number): Promise<Device> {
  return (await import("./device.js")).Device.create(width, height);
}
