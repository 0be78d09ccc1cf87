// Pixels and annotations together on one canvas, to save as a picture or a video.

import { FONT, RIM, type Shape, shapes } from "../picture/shapes.js";
import type { View } from "../protocol.js";
import { say } from "../words.js";
import { download } from "./download.js";

/** The least length of the longer side. A phone has to encode the video as it goes. */
const PICTURE_SIDE = 1200;
const VIDEO_SIDE = 640;
/** Annotations keep the size that they have in a figure this wide. */
const NOMINAL_WIDTH = 600;

export function fileName(lab: string): string {
  return `rasterlab-${lab}`;
}

export async function savePng(picture: HTMLCanvasElement, view: View, name: string) {
  const canvas = exportCanvas(view, PICTURE_SIDE);
  compose(canvas, picture, view);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob) download(blob, `${name}.png`);
}

/** Records what is passed to `add` until `stop`, then saves it in the browser's own format. */
export class Recording {
  readonly #canvas: HTMLCanvasElement;
  readonly #recorder: MediaRecorder;

  constructor(view: View, name: string) {
    if (!globalThis.MediaRecorder) throw new Error(say("record.unavailable"));
    this.#canvas = exportCanvas(view, VIDEO_SIDE);
    // Firefox will not capture a canvas that has no context yet.
    this.#canvas.getContext("2d");
    this.#recorder = new MediaRecorder(this.#canvas.captureStream(), { videoBitsPerSecond: 5e6 });
    this.#recorder.ondataavailable = ({ data }) => {
      download(data, `${name}.${data.type.includes("mp4") ? "mp4" : "webm"}`);
    };
    this.#recorder.start();
  }

  add(picture: HTMLCanvasElement, view: View): void {
    compose(this.#canvas, picture, view);
  }

  stop(): void {
    this.#recorder.stop();
  }
}

/** Each pixel of the picture becomes a square of whole pixels. */
function exportCanvas({ fullSize: [columns, rows] }: View, side: number): HTMLCanvasElement {
  const scale = Math.ceil(side / Math.max(columns, rows));
  const size = { width: columns * scale, height: rows * scale };
  return Object.assign(document.createElement("canvas"), size);
}

function compose(canvas: HTMLCanvasElement, picture: HTMLCanvasElement, view: View): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  // The picture may change its proportions during a recording.
  const width = Math.min(canvas.width, (canvas.height * picture.width) / picture.height);
  context.resetTransform();
  context.fillStyle = "black";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, width, (width * picture.height) / picture.width);

  const zoom = Math.max(canvas.width, canvas.height) / NOMINAL_WIDTH;
  context.scale(zoom, zoom);
  Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { lineJoin: "round", lineCap: "round" });
  for (const shape of shapes(view, width / zoom)) drawShape(context, shape);
}

function drawShape(context: CanvasRenderingContext2D, shape: Shape): void {
  if ("text" in shape) {
    context.setLineDash([]);
    Object.assign(context, { strokeStyle: RIM, lineWidth: 4, fillStyle: shape.color });
    context.strokeText(shape.text, ...shape.at);
    context.fillText(shape.text, ...shape.at);
    return;
  }
  const path = new Path2D(shape.path);
  const stroke = (strokeStyle: string, lineWidth: number) =>
    Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
  context.setLineDash(shape.dash ?? []);
  if (shape.rim) stroke(RIM, shape.width + 2);
  if (shape.fill) Object.assign(context, { fillStyle: shape.fill }).fill(path);
  stroke(shape.color, shape.width);
}
