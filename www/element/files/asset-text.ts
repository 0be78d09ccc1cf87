// A decoded image or model as JSON, so that an offline page needs no reader to show it.

import type { Asset } from "./assets.js";

/** The type of a file that holds such JSON. */
export const PACKED_ASSET = "application/x-rasterlab-asset";
const ARRAYS = { Float32Array, Uint32Array, Uint8ClampedArray };
type Packed =
  | { array: keyof typeof ARRAYS; url: string }
  | { image: number; pixels: Packed }
  | { same: number };

/** Arrays become data URLs. An image that several parts share is written once. */
export async function pack(asset: Asset): Promise<string> {
  const images: ImageData[] = [];
  const packed = async (value: unknown): Promise<unknown> => {
    if (value instanceof ImageData) {
      if (images.includes(value)) return { same: images.indexOf(value) };
      images.push(value);
      return { image: value.width, pixels: await packed(value.data) };
    }
    if (!ArrayBuffer.isView(value)) return mapMembers(value, packed);
    return { array: value.constructor.name, url: await dataUrl(value as BufferSource) };
  };
  return JSON.stringify(await packed(asset));
}

export async function unpack(text: string): Promise<Asset> {
  const images: ImageData[] = [];
  const unpacked = async (value: unknown): Promise<unknown> => {
    const packed = Object(value) as Packed;
    if ("same" in packed) return images[packed.same];
    if ("array" in packed)
      return new ARRAYS[packed.array](await (await fetch(packed.url)).arrayBuffer());
    if (!("pixels" in packed)) return mapMembers(value, unpacked);
    images.push(new ImageData((await unpacked(packed.pixels)) as ImageDataArray, packed.image));
    return images.at(-1);
  };
  return (await unpacked(JSON.parse(text))) as Asset;
}

/** One member at a time, so that images are numbered alike in both directions. */
async function mapMembers(value: unknown, map: (member: unknown) => Promise<unknown>) {
  if (typeof value !== "object" || value === null) return value;
  const copy = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  for (const [key, member] of Object.entries(value)) copy[key] = await map(member);
  return copy;
}

export function dataUrl(bytes: BufferSource, type = ""): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes], { type }));
  });
}
