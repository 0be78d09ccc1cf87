// One rippled torus, written in each format as exporters write it.

/** @typedef {ReturnType<typeof torus>} Shape */

/** Quads around the tube. A ring of them is 500 triangles. */
const AROUND = 250;

/**
 * Rings `first` to `last` of a torus of `rings` rings.
 * @param {number} rings
 */
function torus(rings, first = 0, last = rings) {
  const [positions, normals, uvs, triangles] =
    /** @type {[number[][], number[][], number[][], number[][]]} */ ([[], [], [], []]);
  for (let ring = first; ring <= last; ring++) {
    for (let step = 0; step <= AROUND; step++) {
      const [a, b] = [(2 * Math.PI * ring) / rings, (2 * Math.PI * step) / AROUND];
      const tube = 1 + 0.1 * Math.sin(9 * a) * Math.cos(5 * b);
      const radius = 3 + tube * Math.cos(b);
      const here = positions.length;
      positions.push([radius * Math.cos(a), radius * Math.sin(a), tube * Math.sin(b)]);
      normals.push([Math.cos(b) * Math.cos(a), Math.cos(b) * Math.sin(a), Math.sin(b)]);
      uvs.push([ring / rings, step / AROUND]);
      const next = here + AROUND + 1;
      if (ring < last && step < AROUND)
        triangles.push([here, next, here + 1], [next, next + 1, here + 1]);
    }
  }
  return { rings, positions, normals, uvs, triangles };
}

const decimals = (/** @type {number[]} */ values = []) =>
  values.map((value) => value.toFixed(6)).join(" ");
/** @type {(rows: number[][], line: (row: number[], index: number) => string) => string} */
const lines = (rows, line) => `${rows.map(line).join("\n")}\n`;
const u16 = (/** @type {number[]} */ values) => new Uint16Array(values);
const u32 = (/** @type {number[]} */ values) => new Uint32Array(values);
const f32 = (/** @type {number[][]} */ rows) => new Float32Array(rows.flat());

/** @type {(rows: number[][], size: number, write: (view: DataView, at: number, row: number[]) => void) => ArrayBuffer} */
function records(rows, size, write) {
  const view = new DataView(new ArrayBuffer(rows.length * size));
  for (const [index, row] of rows.entries()) write(view, index * size, row);
  return view.buffer;
}

/** @type {(shape: Shape, encoding: string) => string} */
const plyHeader = ({ positions, triangles }, encoding) =>
  `ply\nformat ${encoding} 1.0\nelement vertex ${positions.length}\n` +
  "property float x\nproperty float y\nproperty float z\n" +
  `element face ${triangles.length}\nproperty list uchar int vertex_indices\nend_header\n`;

/** @type {(shape: Shape, embed: boolean) => { json: string, buffers: ArrayBuffer[] }} */
function gltf({ positions, normals, uvs, triangles }, embed) {
  const arrays = [f32(positions), f32(normals), f32(uvs), u32(triangles.flat())];
  let end = 0;
  const bufferViews = arrays.map(({ byteLength }) => {
    end += byteLength;
    return { buffer: 0, byteOffset: end - byteLength, byteLength };
  });
  const bytes = new Uint8Array(end);
  for (const [index, { buffer }] of arrays.entries())
    bytes.set(new Uint8Array(buffer), bufferViews[index]?.byteOffset);
  const floats = { componentType: 5126, count: positions.length };
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [
      { primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3 }] },
    ],
    accessors: [
      { bufferView: 0, type: "VEC3", ...floats, min: [-5, -5, -5], max: [5, 5, 5] },
      { bufferView: 1, type: "VEC3", ...floats },
      { bufferView: 2, type: "VEC2", ...floats },
      { bufferView: 3, type: "SCALAR", componentType: 5125, count: 3 * triangles.length },
    ],
    bufferViews,
    buffers: [
      {
        byteLength: end,
        uri: embed ? `data:application/octet-stream;base64,${bytes.toBase64()}` : undefined,
      },
    ],
  });
  return { json, buffers: [bytes.buffer] };
}

/** @type {(id: number, ...contents: BlobPart[]) => Blob} */
function chunk(id, ...contents) {
  const body = new Blob(contents);
  return new Blob([u16([id]), u32([6 + body.size]), body]);
}

/** @type {Record<string, [extension: string, write: (shape: Shape) => BlobPart[]]>} */
export const FORMATS = {
  OBJ: [
    "obj",
    ({ positions, triangles }) => [
      lines(positions, (position) => `v ${decimals(position)}`),
      lines(triangles, (corners) => `f ${corners.map((vertex) => vertex + 1).join(" ")}`),
    ],
  ],
  "OBJ with UVs and normals": [
    "obj",
    ({ positions, normals, uvs, triangles }) => [
      lines(positions, (position) => `v ${decimals(position)}`),
      lines(uvs, (uv) => `vt ${decimals(uv)}`),
      lines(normals, (normal) => `vn ${decimals(normal)}`),
      lines(
        triangles,
        (corners) => `f ${corners.map((v) => `${v + 1}/${v + 1}/${v + 1}`).join(" ")}`,
      ),
    ],
  ],
  "STL, text": [
    "stl",
    ({ positions, normals, triangles }) => {
      const vertices = positions.map((position) => `   vertex ${decimals(position)}\n`);
      const facet = (/** @type {number[]} */ corners) =>
        ` facet normal ${decimals(normals[corners[0] ?? 0])}\n  outer loop\n` +
        `${corners.map((vertex) => vertices[vertex]).join("")}  endloop\n endfacet`;
      return ["solid torus\n", lines(triangles, facet), "endsolid torus\n"];
    },
  ],
  "PLY, text": [
    "ply",
    (shape) => [
      plyHeader(shape, "ascii"),
      lines(shape.positions, (position) => decimals(position)),
      lines(shape.triangles, (corners) => `3 ${corners.join(" ")}`),
    ],
  ],
  "glTF, embedded": ["gltf", (shape) => [gltf(shape, true).json]],
  blocks: [
    "txt",
    ({ positions, uvs, triangles }) => [
      `N 5\ntorus\nV ${positions.length}\n${lines(positions, (position) => decimals(position))}`,
      `P ${triangles.length}\n${lines(triangles, (corners) => corners.join(" "))}`,
      `M ${uvs.length}\n${lines(uvs, (uv) => decimals(uv))}`,
    ],
  ],
  prepared: [
    "txt",
    ({ positions, normals, uvs, triangles }) => [
      `${positions.length}\n${lines(positions, (position, vertex) => `${decimals(position)} ${decimals(uvs[vertex])}`)}`,
      `${triangles.length}\n${lines(triangles, (corners) => `${corners.join(" ")} ${decimals(normals[corners[0] ?? 0])}`)}`,
    ],
  ],
  "STL, binary": [
    "stl",
    ({ positions, normals, triangles }) => [
      new Uint8Array(80),
      u32([triangles.length]),
      records(triangles, 50, (view, at, corners) => {
        const vectors = [normals[corners[0] ?? 0], ...corners.map((vertex) => positions[vertex])];
        for (const [index, value = 0] of vectors.flat().entries())
          view.setFloat32(at + 4 * index, value, true);
      }),
    ],
  ],
  "PLY, binary": [
    "ply",
    (shape) => [
      plyHeader(shape, "binary_little_endian"),
      f32(shape.positions),
      records(shape.triangles, 13, (view, at, corners) => {
        view.setUint8(at, 3);
        for (const [index, vertex] of corners.entries())
          view.setInt32(at + 1 + 4 * index, vertex, true);
      }),
    ],
  ],
  "3DS": [
    "3ds",
    ({ rings }) => {
      // A mesh holds at most 65,535 faces.
      const objects = [];
      for (let first = 0; first < rings; first += 100) {
        const { positions, uvs, triangles } = torus(rings, first, Math.min(rings, first + 100));
        const smoothing = chunk(0x4150, u32(triangles.map(() => 1)));
        const mesh = chunk(
          0x4100,
          chunk(0x4110, u16([positions.length]), f32(positions)),
          chunk(0x4140, u16([uvs.length]), f32(uvs)),
          chunk(
            0x4120,
            u16([triangles.length]),
            u16(triangles.flatMap((corners) => [...corners, 0])),
            smoothing,
          ),
        );
        objects.push(chunk(0x4000, `part${first}\0`, mesh));
      }
      return [chunk(0x4d4d, chunk(0x3d3d, ...objects))];
    },
  ],
  GLB: [
    "glb",
    (shape) => {
      const { json, buffers } = gltf(shape, false);
      const [text, binary] = [json.padEnd(4 * Math.ceil(json.length / 4)), new Blob(buffers)];
      const header = ["glTF", u32([2, 28 + text.length + binary.size])];
      return [...header, u32([text.length]), "JSON", text, u32([binary.size]), "BIN\0", binary];
    },
  ],
};

/**
 * @param {string} format a key of `FORMATS`
 * @param {number} triangles a multiple of 500
 */
export function makeFile(format, triangles) {
  const [extension, write] = FORMATS[format] ?? [];
  return new File(write?.(torus(triangles / (2 * AROUND))) ?? [], `torus.${extension}`);
}
