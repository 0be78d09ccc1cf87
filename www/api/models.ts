// Reading and saving model files. The work is in www/reader/, which loads on the first call.

/** A piece of a model with one material, ready for `device.createMesh`. */
export interface ModelPart {
  name: string;
  /** For `device.draw`. A file without faces gives points; no model has both. */
  topology: "triangle-list" | "point-list";
  /** In the file's units, with transforms applied and Y up. */
  positions: Float32Array;
  /** With the material's colour folded in. Absent if the file gives none. */
  colors?: Float32Array;
  /** Of unit length. Triangles always have them. */
  normals?: Float32Array;
  /** v = 0 is the texture's first row. */
  uvs?: Float32Array;
  /** Triangles always have them. */
  indices?: Uint32Array;
  /** For `device.createTexture`. Parts that share a texture share this object. */
  texture?: ImageData;
}

export interface Model {
  parts: ModelPart[];
  /** What is missing or was left out, each naming its file. */
  warnings: string[];
}

/** What `readModel` rejects with. The message has the file, the line and the cause. */
export interface ModelError extends Error {
  file?: string;
  line?: number;
}

export interface ReadOptions {
  /** Aborting stops the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with a number that rises from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export type PartToSave = Pick<ModelPart, "positions"> & Partial<ModelPart>;

/** Reads a model from files (with its side files, or zipped) or from a URL. */
export async function readModel(
  source: Iterable<File> | File | string | URL,
  options: ReadOptions = {},
): Promise<Model> {
  // A file input's list empties when the input is reset, so copy it before waiting.
  const isList = typeof source !== "string" && Symbol.iterator in Object(source);
  const copy = isList ? [...(source as Iterable<File>)] : (source as File | string | URL);
  return (await import("../reader/client.js")).readModel(copy, options);
}

/** Saves parts as `model.txt`, `model.obj` or, for an OBJ with textures, `model.zip`. */
export async function writeModel(parts: PartToSave[], form: "prepared" | "obj"): Promise<File> {
  return (await import("../reader/client.js")).writeModel(parts, form);
}

/** The files of a drop, with those inside folders. Call it in the event's handler, before any `await`. */
export async function filesFromDrop(dataTransfer: DataTransfer): Promise<File[]> {
  const dropped = [...dataTransfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  return (await import("../reader/client.js")).openFolders(dropped);
}
