// Reads the picture that a learner's renderer wrote: PNG, BMP, TGA or PPM.

import { decodeTga } from "@lunapaint/tga-codec";
import { say } from "../words.js";
import { readPpm } from "./ppm.js";

/** In bytes. A test scene's picture takes a few hundred thousand at most. */
const LARGEST_FILE = 5_000_000;

/** Throws if a picture of this size is of no use, before any memory is spent on it. */
export type SizeCheck = (width: number, height: number) => void;

/** Goes by the file's content, not its name. An error's message is for the reader. */
export async function readImage(file: File, checkSize: SizeCheck): Promise<ImageData> {
  if (file.size > LARGEST_FILE) throw new Error(say("image.large", LARGEST_FILE / 1e6));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A shell may have saved a text PPM with a byte order mark, even as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  const start = new TextDecoder(encoding).decode(bytes.subarray(0, 16));
  if (/^P3\s/.test(start))
    return readPpm(new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)), checkSize);
  if (/^P6\s/.test(start)) return readPpm(bytes, checkSize);

  const view = new DataView(bytes.buffer);
  if (bytes.length > 26 && start.slice(1, 4) === "PNG") {
    checkSize(view.getUint32(16), view.getUint32(20));
  } else if (bytes.length > 26 && start.startsWith("BM")) {
    checkSize(view.getInt32(18, true), Math.abs(view.getInt32(22, true)));
  } else if (isTga(bytes)) {
    checkSize(view.getUint16(12, true), view.getUint16(14, true));
    const { image } = await decodeTga(bytes).catch(damaged);
    return new ImageData(Uint8ClampedArray.from(image.data), image.width);
  } else {
    throw new Error(say("image.unknown"));
  }
  return decodeInBrowser(file);
}

/** TGA has no signature, but its header has few possible colour maps, types and depths. */
function isTga({ 1: map = 2, 2: type = 0, 16: depth = 0 }: Uint8Array): boolean {
  return map <= 1 && [1, 2, 3, 9, 10, 11].includes(type) && [8, 15, 16, 24, 32].includes(depth);
}

async function decodeInBrowser(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(damaged);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context?.drawImage(bitmap, 0, 0);
  const image = context?.getImageData(0, 0, bitmap.width, bitmap.height) ?? damaged();
  // A canvas forgets the colour of a transparent pixel.
  if (image.data.every((byte) => byte === 0)) throw new Error(say("image.transparent"));
  return image;
}

function damaged(): never {
  throw new Error(say("image.damaged"));
}
