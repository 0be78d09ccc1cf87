// Meshes and textures: data that is copied into wasm once and drawn many times.

import { type RawDevice, RawMesh, RawTexture } from "../../target/trunk/device.js";
import { members, refuse, whole } from "./draw-options.js";

/** What a mesh knows about each vertex. */
export interface Attributes {
  /** x, y and z. */
  positions: Float32Array;
  /** Red, green and blue, from 0 to 1. Default white. */
  colors?: Float32Array;
  /** x, y and z. Without them, light falls on each triangle by its face normal. */
  normals?: Float32Array;
  /** u and v. */
  uvs?: Float32Array;
}

export interface MeshData extends Attributes {
  /** The vertices to read, by number. Without them each is read once, in order. */
  indices?: Uint32Array;
}

type Raw = RawMesh | RawTexture | RawDevice;

const COMPONENTS = { positions: 3, colors: 3, normals: 3, uvs: 2, indices: 1 };
const MOST_VERTICES = 2 ** 24;
const MOST_INDICES = 2 ** 26;
const checkAttributes = members("a mesh's update", "positions colors normals uvs");

/** Something that holds wasm memory until it is freed or garbage collected. */
export class Resource {
  #raw: Raw | undefined;
  readonly #kind: string;

  /** @internal */
  constructor(kind: string, raw: Raw) {
    this.#kind = kind;
    this.#raw = raw;
  }

  /** @internal */
  raw<Kind extends Raw>(): Kind {
    if (!this.#raw) throw new Error(`this ${this.#kind} has been freed`);
    return this.#raw as Kind;
  }

  /** Releases the memory now. Any later use is an error; freeing again is not. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}

/** Vertices in wasm memory. Any device can draw it. */
export class Mesh extends Resource {
  readonly #memory: WebAssembly.Memory;
  readonly #lengths: Record<string, number | undefined>;

  /** @internal */
  constructor(memory: WebAssembly.Memory, data: MeshData) {
    const positions =
      checked("positions", data?.positions) ?? refuse("positions", "a Float32Array", undefined);
    const [colors, normals, uvs] = (["colors", "normals", "uvs"] as const).map((name) =>
      checked(name, data[name]),
    );
    const indices = checked("indices", data.indices);
    if (indices && !(indices instanceof Uint32Array)) {
      for (const index of indices as ArrayLike<number> & Iterable<number>)
        whole("each of indices", index);
    }
    super("mesh", new RawMesh(positions, colors, normals, uvs, indices));
    this.#memory = memory;
    this.#lengths = {
      positions: positions.length,
      colors: colors?.length,
      normals: normals?.length,
      uvs: uvs?.length,
    };
  }

  /** Overwrites attributes that the mesh has with arrays of the same length. */
  update(attributes: Partial<Attributes>): void {
    checkAttributes(attributes);
    const arrays = Object.entries(attributes).filter(([, array]) => array !== undefined);
    for (const [name, array] of arrays) {
      const length = this.#lengths[name] ?? 0;
      if (array?.length !== length) refuse(name, `${length} numbers, as in the mesh`, array);
    }
    for (const [name, array] of arrays) {
      const address = this.raw<RawMesh>().address(name);
      new Float32Array(this.#memory.buffer, address, array.length).set(array);
    }
  }
}

function checked<List extends ArrayLike<number>>(
  name: keyof MeshData,
  array: List | undefined,
): List | undefined {
  if (array === undefined || array === null) return undefined;
  if (typeof array !== "object" || array.length === undefined)
    refuse(name, "an array of numbers", array);
  const components = COMPONENTS[name];
  const most = name === "indices" ? MOST_INDICES : MOST_VERTICES * components;
  if (array.length > most)
    throw new RangeError(`${name} has ${array.length} numbers; the limit is ${most}`);
  if (array.length % components !== 0) {
    throw new RangeError(
      `${name} has ${array.length} numbers, which is no multiple of ${components}`,
    );
  }
  return array;
}

/** An image in wasm memory, with its mip levels. Any device can draw with it. */
export class Texture extends Resource {
  /** @internal */
  constructor(image: Pick<ImageData, "width" | "height" | "data">) {
    if (!ArrayBuffer.isView(image?.data)) refuse("a texture's image", "an ImageData", image);
    const { buffer, byteOffset, byteLength } = image.data;
    const rgba = new Uint8Array(buffer, byteOffset, byteLength);
    super(
      "texture",
      new RawTexture(whole("width", image.width), whole("height", image.height), rgba),
    );
  }
}
