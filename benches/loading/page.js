// Times both loaders on one file, taking turns, and checks that each found every triangle.

import { Mesh } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { TDSLoader } from "three/addons/loaders/TDSLoader.js";
import { makeFile } from "./files.js";

/** @typedef {{ bytes: number, memory: number, ours: number, theirs?: number }} Timing */

/** The size of the readers' wasm memory, which never shrinks, after each load. */
const memories = /** @type {number[]} */ ([]);
window.Worker = class extends Worker {
  constructor(/** @type {ConstructorParameters<typeof Worker>} */ ...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data.kind === "done") memories.push(data.memoryBytes);
    });
  }
};

/** @param {File} file */
const loadGltf = async (file) =>
  (await new GLTFLoader().parseAsync(await file.arrayBuffer(), "")).scene;

/** @type {Record<string, (file: File) => Promise<import("three").Object3D>>} by extension */
const RIVALS = {
  obj: async (file) => new OBJLoader().parse(await file.text()),
  stl: async (file) => new Mesh(new STLLoader().parse(await file.arrayBuffer())),
  ply: async (file) => new Mesh(new PLYLoader().parse(await file.arrayBuffer())),
  "3ds": async (file) => new TDSLoader().parse(await file.arrayBuffer(), ""),
  gltf: loadGltf,
  glb: loadGltf,
};

/** @param {import("three").Object3D} scene */
function cornersIn(scene) {
  let corners = 0;
  scene.traverse((object) => {
    if (object instanceof Mesh)
      corners += (object.geometry.index ?? object.geometry.attributes.position).count;
  });
  return corners;
}

/**
 * @param {{ script: string, format: string, triangles: number, runs: number }} task
 * @returns {Promise<Timing>}
 */
async function measure({ script, format, triangles, runs }) {
  /** @type {typeof import("../../www/api/models.js")} */
  const { readModel } = await import(script);
  const file = makeFile(format, triangles);
  const rival = RIVALS[file.name.split(".")[1] ?? ""];

  /** @param {() => Promise<number>} load resolves to the number of corners */
  async function time(load) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    const corners = await load();
    if (corners !== 3 * triangles) throw new Error(`${format}: ${corners / 3} triangles were read`);
    return performance.now() - start;
  }
  const loadOurs = async () => {
    const { parts } = await readModel([file]);
    return parts.reduce((sum, part) => sum + (part.indices?.length ?? 0), 0);
  };

  const [ours, theirs] = [[Infinity], [Infinity]];
  for (let run = 0; run < runs; run++) {
    ours.push(await time(loadOurs));
    if (rival) theirs.push(await time(async () => cornersIn(await rival(file))));
  }
  const memory = Math.max(...memories.splice(0));
  return {
    bytes: file.size,
    memory,
    ours: Math.min(...ours),
    theirs: rival && Math.min(...theirs),
  };
}

Object.assign(window, { measure });
