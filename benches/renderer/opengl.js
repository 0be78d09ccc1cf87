// A scene in OpenGL's terms, for WebGL 2 and for llvmpipe. Each shader does no more than its scene needs.

/** @typedef {import("./scenes.js").Scene} Scene */

const MODES = {
  "point-list": 0,
  "line-list": 1,
  "line-strip": 3,
  "triangle-list": 4,
  "triangle-strip": 5,
  "triangle-fan": 6,
};
const [NEAREST, LINEAR, LINEAR_MIPMAP_LINEAR] = [0x2600, 0x2601, 0x2703];
const FILTERS = { nearest: NEAREST, bilinear: LINEAR, trilinear: LINEAR_MIPMAP_LINEAR };
const FACES = { none: 0, front: 0x404, back: 0x405 };
const [ONE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA] = [1, 0x302, 0x303];
/** @type {Record<string, [number, number] | undefined>} */
const BLENDS = { add: [ONE, ONE], alpha: [SRC_ALPHA, ONE_MINUS_SRC_ALPHA] };

/** @param {Scene} scene */
export function toOpenGl(scene) {
  const {
    topology = "triangle-list",
    filter = "bilinear",
    cull = "none",
    blend = "none",
  } = scene.options;
  const isWireframe = scene.options.fill === "wireframe";
  return {
    ...shaders(scene),
    mode: MODES[isWireframe ? "line-list" : topology],
    indices: isWireframe && scene.mesh.indices ? edges(scene.mesh.indices) : scene.mesh.indices,
    cullFace: FACES[cull],
    blendFactors: BLENDS[blend],
    minFilter: FILTERS[filter],
    magFilter: filter === "nearest" ? NEAREST : LINEAR,
  };
}

/** WebGL has no wireframe mode, so each triangle becomes three lines. @param {Uint32Array} indices */
function edges(indices) {
  const end = (/** @type {number} */ i) => 3 * Math.floor(i / 6) + ((((i % 6) + 1) >> 1) % 3);
  return Uint32Array.from({ length: 2 * indices.length }, (_, i) => indices[end(i)] ?? 0);
}

/** @param {Scene} scene */
function shaders({ mesh, image, options: { light, shading, alpha = 1 } }) {
  const perPixel = light && shading === "phong";
  const head = `#version 300 es
    precision highp float;
    ${light ? lighting(light) : ""}`;
  const when = (/** @type {unknown} */ condition, /** @type {string} */ code) =>
    condition ? code : "";
  const varyings = (/** @type {string} */ way) => `
    ${when(mesh.colors, `${way} vec3 color;`)}
    ${when(image, `${way} vec2 uv;`)}
    ${when(perPixel, `${way} vec3 normal, toEye;`)}`;

  // Flipping y puts the top row first, and makes OpenGL's fill rule Direct3D's.
  const vertexShader = `${head} ${varyings("out")}
    uniform mat4 matrix;
    uniform vec3 eye;
    layout(location = 0) in vec3 positions;
    layout(location = 1) in vec3 colors;
    layout(location = 2) in vec3 normals;
    layout(location = 3) in vec2 uvs;
    void main() {
      gl_Position = matrix * vec4(positions, 1) * vec4(1, -1, 1, 1);
      ${when(mesh.colors, `color = ${light && !perPixel ? "lit(colors, normals, eye - positions)" : "colors"};`)}
      ${when(image, "uv = uvs;")}
      ${when(perPixel, "normal = normals; toEye = eye - positions;")}
    }`;
  const base = perPixel ? "lit(color, normal, toEye)" : mesh.colors ? "color" : "vec3(1)";
  const fragmentShader = `${head} ${varyings("in")}
    uniform sampler2D image;
    out vec4 result;
    void main() { result = vec4(${base}, ${alpha}) ${when(image, "* texture(image, uv)")}; }`;
  return { vertexShader, fragmentShader };
}

/** @param {import("../../www/api/draw-options.js").Light} light */
function lighting({ direction, ambient = 0.2, specular = 0, shininess = 32 }) {
  return `vec3 lit(vec3 color, vec3 normal, vec3 toEye) {
    const vec3 toLight = normalize(vec3(${Array.from(direction)}));
    normal = normalize(normal);
    float facing = max(dot(normal, toLight), 0.0);
    float aligned = max(dot(normal, normalize(toLight + normalize(toEye))), 0.0);
    float highlight = facing > 0.0 ? float(${specular}) * pow(aligned, float(${shininess})) : 0.0;
    return min(color * mix(float(${ambient}), 1.0, facing) + highlight, 1.0);
  }`;
}
