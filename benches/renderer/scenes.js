// The scenes, declared once for every renderer in the benchmark and for the test against WebGL.

import { checks, cube, floats, random, torus, view } from "./shapes.js";

/**
 * @typedef {import("../../www/api/draw-options.js").DrawOptions} DrawOptions
 * @typedef {{ matrix: Float32Array, eye: number[], first?: number, count?: number }} Draw
 *
 * @typedef {object} Scene
 * @property {import("./shapes.js").MeshData} mesh
 * @property {ReturnType<typeof checks>} [image] the texture
 * @property {DrawOptions} options those that all its draws share
 * @property {(aspect: number, time: number) => Draw[]} draws one frame's
 */

export const BACKGROUND = [0.2, 0.2, 0.2];

/** @type {DrawOptions} */
const SOLID = { depthTest: true, cull: "back" };
const LIGHT = { direction: [0.48, 0.6, 0.64], ambient: 0.2, specular: 0.5, shininess: 32 };

/** @type {Scene["draws"]} */
const turning = (aspect, time) => [view(aspect, 0.3 + 0.2 * time, -0.5, [0, 0, -4])];

/** Draws in clip space, drifting a little. @type {Scene["draws"]} */
const drifting = (_, time) => [
  {
    matrix: Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, time / 997, time / 887, 0, 1),
    eye: [0, 0, 1],
  },
];

/** The same with some perspective. @type {Scene["draws"]} */
const leaning = (aspect, time) =>
  drifting(aspect, time).map((draw) => ({ ...draw, matrix: draw.matrix.with(3, 0.1) }));

/** @param {number} triangles @param {DrawOptions} [options] @returns {Scene} */
function coloredTorus(triangles, options = SOLID) {
  const { positions, colors, normals, indices } = torus(triangles);
  const mesh = { positions, colors, indices, ...(options.light && { normals }) };
  return { mesh, options, draws: turning };
}

/** @param {DrawOptions["filter"]} filter @returns {Scene} */
function texturedTorus(filter) {
  const { positions, uvs, indices } = torus(5000);
  return {
    mesh: { positions, uvs, indices },
    image: checks(512, 512),
    options: { ...SOLID, filter },
    draws: turning,
  };
}

/** Two triangles that pass under the camera. @param {DrawOptions["filter"]} filter @returns {Scene} */
function floor(filter) {
  const positions = floats(4, (i) => [i & 1 ? 30 : -30, 0, i & 2 ? -30 : 30]);
  const uvs = floats(4, (i) => [i & 1 ? 12 : 0, i & 2 ? 12 : 0]);
  return {
    mesh: { positions, uvs },
    image: checks(256, 256),
    options: { topology: "triangle-strip", depthTest: true, filter },
    draws: (aspect, time) => [view(aspect, 0.3 + 0.2 * time, 0.35, [0, -1.5, 0])],
  };
}

/** Sixteen sheets that nearly fill the picture, back to front. @param {DrawOptions} options @returns {Scene} */
function layers(options) {
  const next = random(1);
  const side = (/** @type {number} */ bit) => (bit ? 1 : -1) * (0.9 + 0.1 * next());
  const positions = floats(64, (i) => [side(i & 1), side(i & 2), 0.9 - 0.1 * (i >> 2)]);
  const colors = floats(64, () => [next(), next(), next()]);
  const indices = new Uint32Array(
    floats(16, (sheet) => [0, 1, 2, 2, 1, 3].map((i) => 4 * sheet + i)),
  );
  return { mesh: { positions, colors, indices }, options, draws: drifting };
}

/** Vertices in clusters all over the picture. @param {number} count @param {number} size of a cluster @param {number} spread */
function scatter(count, size, spread) {
  const next = random(2);
  const around = (/** @type {number} */ middle) => middle + spread * (2 * next() - 1);
  const positions = floats(count, () => {
    const [x, y, z] = [2 * next() - 1, 2 * next() - 1, 1.8 * next() - 0.9];
    return Array.from({ length: size }, () => [around(x), around(y), z]).flat();
  });
  return { positions, colors: floats(count * size, () => [next(), next(), next()]) };
}

/** Coloured by place, so that it hardly matters which of two lines wins a pixel. @returns {Scene} */
function lines() {
  const { positions } = scatter(10_000, 2, 0.2);
  const colors = positions.map((value, i) => (i % 3 === 2 ? 1 : 0.5 + value / 2.4));
  return { mesh: { positions, colors }, options: { topology: "line-list" }, draws: drifting };
}

/** @returns {Scene} */
function cubes() {
  /** @type {Scene["draws"]} */
  const draws = (aspect, time) =>
    Array.from({ length: 2000 }, (_, i) =>
      view(aspect, i + 0.2 * time, i / 7, [
        1.3 * (i % 50) - 32,
        1.6 * Math.floor(i / 50) - 32,
        -85 + (i % 7),
      ]),
    );
  return { mesh: cube(), options: SOLID, draws };
}

/** A grid of 100 × 100 squares, each a draw of its own. @returns {Scene} */
function squares() {
  const corner = (/** @type {number} */ i) => [
    ((i >> 2) % 100) + (i & 1),
    Math.floor(i / 400) + ((i >> 1) & 1),
  ];
  const positions = floats(40_000, (i) => [...corner(i).map((step) => step / 100 - 0.5), 0]);
  const colors = floats(40_000, (i) => [
    1,
    ...corner(i).map((step) => 0.5 + Math.sin(step / 3) / 2),
  ]);
  /** @type {Scene["draws"]} */
  const draws = (aspect, time) =>
    drifting(aspect, time).flatMap((draw) =>
      Array.from({ length: 10_000 }, (_, i) => ({ ...draw, first: 4 * i, count: 4 })),
    );
  return { mesh: { positions, colors }, options: { topology: "triangle-strip" }, draws };
}

/** @type {Record<string, () => Scene>} */
export const SCENES = {
  cube: () => ({ mesh: cube(), options: SOLID, draws: turning }),
  "mesh-2k": () => coloredTorus(2000),
  "mesh-20k": () => coloredTorus(20_000),
  "mesh-100k": () => coloredTorus(100_000),
  "mesh-1m": () => coloredTorus(1_000_000),
  soup: () => ({ mesh: scatter(10_000, 3, 0.06), options: { depthTest: true }, draws: drifting }),
  overdraw: () => layers({ depthTest: true }),
  "overdraw-alpha": () => layers({ blend: "alpha", alpha: 0.3 }),
  "overdraw-3d": () => ({ ...layers({ depthTest: true }), draws: leaning }),
  "texture-nearest": () => texturedTorus("nearest"),
  "texture-bilinear": () => texturedTorus("bilinear"),
  "floor-bilinear": () => floor("bilinear"),
  "floor-trilinear": () => floor("trilinear"),
  "lit-gouraud": () => coloredTorus(20_000, { ...SOLID, light: LIGHT }),
  "lit-phong": () => coloredTorus(5000, { ...SOLID, light: LIGHT, shading: "phong" }),
  wireframe: () => coloredTorus(20_000, { fill: "wireframe", depthTest: true }),
  lines,
  "draws-cubes": cubes,
  "draws-squares": squares,
};

/** @param {string} name */
export function makeScene(name) {
  const make = SCENES[name];
  if (!make) throw new Error(`There is no scene "${name}"`);
  return make();
}

/** @param {Scene} scene */
export function hasLines({ options }) {
  return options.fill === "wireframe" || Boolean(options.topology?.startsWith("line"));
}
