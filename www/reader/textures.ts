// Textures go through the browser's own image decoders and its PNG encoder. Only TGA needs a library.

import { decodeTga } from "@lunapaint/tga-codec";
import type { Progress } from "./messages.js";

/** An image file, with the size that its header gives. */
export interface StoredImage {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

/** More texels than a figure has pixels would only cost memory. */
const MAX_SIDE = 2048;
/** For all of a model's textures together: 128 MB. */
const MAX_TEXELS = 8 * MAX_SIDE * MAX_SIDE;

/** Decodes one image at a time, scaled down if need be. One that fails adds a warning instead. */
export async function decodeTextures(
  images: StoredImage[],
  warnings: string[],
  progress: Progress,
): Promise<(ImageData | undefined)[]> {
  const texelsAt = (side: number) =>
    images.reduce((sum, image) => sum + fit(image, side).width * fit(image, side).height, 0);
  let side = MAX_SIDE;
  while (side > 1 && texelsAt(side) > MAX_TEXELS) side /= 2;

  const textures = [];
  for (const image of images) {
    const texture = await decode(image, fit(image, side)).catch(() => {
      warnings.push(
        `${image.name}: the texture is corrupt, or in a format that this browser cannot open`,
      );
      return undefined;
    });
    progress(textures.push(texture) / images.length);
  }
  return textures;
}

type Size = { width: number; height: number };

function fit({ width, height }: Size, side: number): Size {
  const scale = Math.min(1, side / Math.max(width, height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

async function decode(image: StoredImage, { width, height }: Size): Promise<ImageData> {
  const options: ImageBitmapOptions = {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high",
    // Model formats take an image's numbers as they are, whatever colour profile it has.
    colorSpaceConversion: "none",
  };
  const bitmap = await createImageBitmap(new Blob([image.bytes]), options).catch(async (error) => {
    if (!/\.tga$/i.test(image.name)) throw error;
    return createImageBitmap(await pixelsOfTga(image.bytes), options);
  });
  const context = contextOfSize(width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

async function pixelsOfTga(bytes: Uint8Array): Promise<ImageData> {
  const { data, width } = (await decodeTga(bytes)).image;
  // Many programs leave the alpha at zero, and a canvas forgets the colour of a transparent pixel.
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return new ImageData(new Uint8ClampedArray(data), width);
}

export async function encodePng(texture: ImageData): Promise<Uint8Array> {
  const context = contextOfSize(texture.width, texture.height);
  context.putImageData(texture, 0, 0);
  return new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
}

function contextOfSize(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no canvas in workers");
  return context;
}
