// An image file or address, decoded by the browser.

import { fetchOrThrow } from "../../api/loading.js";
import { say } from "../words.js";

const MOST_BYTES = 256 * 2 ** 20;
/** A larger image is scaled down to this. */
const LONGEST_SIDE = 2048;

export async function readImage(source: File | string, signal?: AbortSignal) {
  const name = typeof source === "string" ? source.replace(/.*\//, "") : source.name;
  const file = typeof source === "string" ? await fetchImage(source, signal) : source;
  if (file.size > MOST_BYTES) throw new Error(say("open.large-image", name));
  // A colour key is compared exactly, so the file's numbers must come through unchanged.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error(say("open.bad-image", name));
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { name, image: context.getImageData(0, 0, width, height) };
}

async function fetchImage(address: string, signal?: AbortSignal): Promise<Blob> {
  const options: RequestInit = { credentials: "omit", referrerPolicy: "no-referrer", signal };
  const response = await fetchOrThrow(new URL(address, document.baseURI), options);
  let received = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      output.enqueue(chunk);
      // Just past the limit, so that the caller refuses it without the rest being fetched.
      if (received > MOST_BYTES) output.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(limited)).blob();
}
