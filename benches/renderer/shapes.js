// The meshes, texture and cameras that the scenes are made of.

/** @typedef {import("../../www/api/resources.js").MeshData} MeshData */
/** @typedef {[number, number, number]} Triple */

/** Numbers from 0 to 1 that are the same in every run. @param {number} seed */
export function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @param {number} count @param {(index: number) => number[]} make */
export function floats(count, make) {
  return new Float32Array(Array.from({ length: count }, (_, index) => make(index)).flat());
}

/** A torus of about so many triangles. @param {number} triangles @returns {Required<MeshData>} */
export function torus(triangles) {
  const rings = Math.round(Math.sqrt(triangles));
  const sides = Math.round(triangles / rings / 2);
  /** @param {(u: number, v: number) => number[]} make takes the two angles */
  const attribute = (make) =>
    floats((rings + 1) * (sides + 1), (i) =>
      make(
        (2 * Math.PI * Math.floor(i / (sides + 1))) / rings,
        (2 * Math.PI * (i % (sides + 1))) / sides,
      ),
    );
  const { sin, cos } = Math;
  const indices = new Uint32Array(6 * rings * sides);
  for (let cell = 0; cell < rings * sides; cell++) {
    const a = cell + Math.floor(cell / sides);
    const b = a + sides + 1;
    indices.set([a, b, b + 1, a, b + 1, a + 1], 6 * cell);
  }
  return {
    positions: attribute((u, v) => [
      (1 + cos(v) / 2) * cos(u),
      (1 + cos(v) / 2) * sin(u),
      sin(v) / 2,
    ]),
    normals: attribute((u, v) => [cos(v) * cos(u), cos(v) * sin(u), sin(v)]),
    colors: attribute((u, v) => [0.6 + 0.4 * cos(u), 0.6 + 0.4 * sin(v), 0.6 + 0.4 * sin(2 * u)]),
    uvs: attribute((u, v) => [u / Math.PI, v / (2 * Math.PI)]),
    indices,
  };
}

/** @returns {MeshData} */
export function cube() {
  const colors = floats(8, (i) => [i & 1, (i >> 1) & 1, i >> 2]);
  const faces = ["0231", "4576", "0154", "2673", "0462", "1375"];
  const indices = faces.flatMap((face) => [0, 1, 2, 0, 2, 3].map((corner) => Number(face[corner])));
  return {
    positions: colors.map((bit) => 1.7 * bit - 0.85),
    colors,
    indices: new Uint32Array(indices),
  };
}

/** Soft-edged checks over gradients. @param {number} width @param {number} height */
export function checks(width, height) {
  const texels = floats(width * height, (i) => {
    const [u, v] = [
      (2 * Math.PI * (i % width)) / width,
      (2 * Math.PI * Math.floor(i / width)) / height,
    ];
    const check = Math.tanh(3 * Math.sin(4 * u) * Math.sin(4 * v));
    return [140 + 100 * check, 128 + 100 * Math.sin(u), 128 + 100 * Math.cos(v), 255];
  });
  return { width, height, data: new Uint8ClampedArray(texels) };
}

/**
 * The matrix of a model that is turned about y, then tilted about x, then moved by `place`, as
 * seen from the origin. The picture's shorter side spans 45°.
 *
 * @param {number} aspect @param {number} turn @param {number} tilt @param {Triple} place
 */
export function view(aspect, turn, tilt, place) {
  const [near, far] = [0.5, 100];
  const zoom = Math.min(aspect, 1) / Math.tan(Math.PI / 8);
  /** @param {Triple} column @param {number} w */
  const project = ([x, y, z], w) => [
    (x * zoom) / aspect,
    y * zoom,
    (z * (far + near) + 2 * far * near * w) / (near - far),
    -z,
  ];
  const [s, c, st, ct] = [Math.sin(turn), Math.cos(turn), Math.sin(tilt), Math.cos(tilt)];
  /** @type {Triple[]} */
  const axes = [
    [c, s * st, -s * ct],
    [0, ct, st],
    [s, -c * st, c * ct],
  ];
  const matrix = new Float32Array([
    ...axes.flatMap((axis) => project(axis, 0)),
    ...project(place, 1),
  ]);
  const eye = axes.map(([x, y, z]) => -(x * place[0] + y * place[1] + z * place[2]));
  return { matrix, eye };
}
