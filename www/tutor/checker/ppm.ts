// Netpbm's colour formats: P3 has its levels as text, and P6 as bytes.

import { say } from "../words.js";
import type { SizeCheck } from "./images.js";

const GAP = String.raw`(?:\s|#[^\n\r]*[\n\r])+`;
const HEADER = new RegExp(String.raw`^P([36])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);

export function readPpm(bytes: Uint8Array, checkSize: SizeCheck): ImageData {
  // Latin-1 has one character for each byte.
  const text = new TextDecoder("latin1").decode(bytes);
  const header = text.slice(0, 4096).match(HEADER);
  const [, kind, width = 0, height = 0, most = 0] = header?.map(Number) ?? [];
  if (!header || most < 1 || most > 65535) throw new Error(say("image.damaged"));
  checkSize(width, height);

  const count = 3 * width * height;
  const start = header[0].length;
  const levels =
    kind === 3
      ? readText(text.slice(start))
      : readBytes(bytes.subarray(start), header[0], most, count);
  if (levels.length < count) throw new Error(say("image.short", levels.length, count));

  const image = new ImageData(width, height);
  for (let i = 0; i < count; i++) {
    image.data[i + Math.floor(i / 3)] = ((levels[i] ?? 0) * 255) / most;
  }
  return image;
}

function readText(text: string): number[] {
  const levels = (text.replace(/#.*/g, "").match(/\S+/g) ?? []).map(Number);
  if (levels.some(Number.isNaN)) throw new Error(say("image.damaged"));
  return levels;
}

function readBytes(
  bytes: Uint8Array,
  header: string,
  most: number,
  count: number,
): ArrayLike<number> {
  const width = most > 255 ? 2 : 1;
  // A file opened as text on Windows gains a carriage return before every byte of 10.
  const isMangled = header.endsWith("\r") && bytes[0] === 10 && bytes.length > count * width;
  const body = isMangled ? bytes.subarray(1) : bytes;
  const isSwollen = isMangled && body.length > count * width;
  const raw = isSwollen ? body.filter((byte, i) => byte !== 13 || body[i + 1] !== 10) : body;
  if (width === 1) return raw;
  return Array.from(
    { length: raw.length >> 1 },
    (_, i) => 256 * (raw[2 * i] ?? 0) + (raw[2 * i + 1] ?? 0),
  );
}
