// The renderer, for readers' own programs. docs/renderer.md has its rules.

import {
  optionValues,
  RawDevice,
  type RawMesh,
  type RawTexture,
} from "../../target/trunk/device.js";
import { loadDeviceWasm } from "./device-wasm.js";
import type { DrawOptions, Light, Rgb } from "./draw-options.js";
import { choice, flag, fraction, members, refuse, triple, whole } from "./draw-options.js";
import { Mesh, type MeshData, Resource, Texture } from "./resources.js";

/** What became of the primitives. The last three add up to the first. */
export interface Stats {
  submitted: number;
  /** Left out for the way they face. */
  culled: number;
  /** Left out for lying wholly outside the view. */
  clipped: number;
  drawn: number;
}

const BLACK = [0, 0, 0];
const WHITE = [1, 1, 1];
const IDENTITY = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const checkOptions = members(
  "draw's options",
  "topology first count matrix fill shading light cull depthTest blend texture filter color alpha",
);
const checkLight = members("light", "direction ambient specular shininess twoSided faceNormals");

/** Draws meshes into a picture of its own. A call that throws has changed nothing. */
export class Device extends Resource {
  readonly #memory: WebAssembly.Memory;
  readonly #choices;
  #image: ImageData;
  #matrix: Float32Array = new Float32Array();

  /** @internal */
  static async create(width: number, height: number): Promise<Device> {
    return new Device(await loadDeviceWasm(), width, height);
  }

  private constructor(memory: WebAssembly.Memory, width: number, height: number) {
    super("device", new RawDevice(whole("width", width), whole("height", height)));
    this.#memory = memory;
    this.#image = new ImageData(width, height);
    const lookup = (option: string) => choice(option, optionValues(option).split(" "));
    this.#choices = {
      topology: lookup("topology"),
      fill: lookup("fill"),
      shading: lookup("shading"),
      cull: lookup("cull"),
      blend: lookup("blend"),
      filter: lookup("filter"),
    };
  }

  get width(): number {
    return this.#image.width;
  }

  get height(): number {
    return this.#image.height;
  }

  /** Counts since the last `clear`. */
  get stats(): Stats {
    const [submitted = 0, culled = 0, clipped = 0, drawn = 0] = this.raw<RawDevice>().stats();
    return { submitted, culled, clipped, drawn };
  }

  /** Copies the arrays. Members of `data` other than these five are ignored. */
  createMesh(data: MeshData): Mesh {
    return new Mesh(this.#memory, data);
  }

  /** Copies the image, each side of which is 1 to 8192 texels. */
  createTexture(image: Pick<ImageData, "width" | "height" | "data">): Texture {
    return new Texture(image);
  }

  /** Starts a black picture of another size. Does nothing if the size is the same. */
  resize(width: number, height: number): void {
    this.raw<RawDevice>().resize(whole("width", width), whole("height", height));
    if (width !== this.width || height !== this.height) this.#image = new ImageData(width, height);
  }

  /** Clears colour and depth. */
  clear(color: Rgb = BLACK): void {
    this.raw<RawDevice>().clear(...triple("the clear colour", color));
  }

  draw(mesh: Mesh, options: DrawOptions = {}): void {
    checkOptions(options);
    const {
      first = 0,
      count,
      matrix,
      light,
      texture,
      depthTest = false,
      color,
      alpha = 1,
    } = options;
    const device = this.raw<RawDevice>();
    const choices = this.#choices;
    if (!(mesh instanceof Mesh)) refuse("the mesh", "made by createMesh", mesh);
    if (texture && !(texture instanceof Texture))
      refuse("texture", "made by createTexture", texture);
    const rgb = triple("color", color ?? WHITE);
    this.#setMatrix(device, matrix);
    if (light) setLight(device, light);
    if (texture) device.setTexture(texture.raw<RawTexture>());
    const drew = device.draw(
      mesh.raw<RawMesh>(),
      whole("first", first),
      count === undefined ? undefined : whole("count", count),
      choices.topology(options.topology),
      choices.fill(options.fill),
      choices.shading(options.shading),
      choices.cull(options.cull),
      choices.blend(options.blend),
      choices.filter(options.filter),
      flag("depthTest", depthTest),
      Boolean(light),
      Boolean(texture),
      rgb[0],
      rgb[1],
      rgb[2],
      fraction("alpha", alpha),
    );
    if (!drew) throw new Error(device.takeRefusal());
  }

  /** The picture. Every call fills and returns the same `ImageData`. */
  image(): ImageData {
    // A view would be emptied whenever a new mesh or device made the wasm memory grow.
    const { data } = this.#image;
    const address = this.raw<RawDevice>().pixelsAddress();
    data.set(new Uint8ClampedArray(this.#memory.buffer, address, data.length));
    return this.#image;
  }

  #setMatrix(device: RawDevice, matrix: ArrayLike<number> = IDENTITY): void {
    if (matrix?.length !== 16) refuse("matrix", "16 numbers", matrix);
    if (this.#matrix.length === 0) {
      this.#matrix = new Float32Array(this.#memory.buffer, device.matrixAddress(), 16);
    }
    for (let i = 0; i < 16; i++) this.#matrix[i] = matrix[i] as number;
  }
}

function setLight(device: RawDevice, light: Light): void {
  checkLight(light);
  const {
    ambient = 0.2,
    specular = 0,
    shininess = 32,
    twoSided = false,
    faceNormals = false,
  } = light;
  const direction = triple("light.direction", light.direction);
  device.setLight(
    direction[0],
    direction[1],
    direction[2],
    fraction("light.ambient", ambient),
    fraction("light.specular", specular),
    whole("light.shininess", shininess),
    flag("light.twoSided", twoSided),
    flag("light.faceNormals", faceNormals),
  );
}
