// The two renderers that run in the page, behind one interface.

import { toOpenGl } from "./opengl.js";
import { BACKGROUND } from "./scenes.js";

/**
 * @typedef {import("./scenes.js").Scene} Scene
 * @typedef {import("./scenes.js").Draw} Draw
 *
 * @typedef {object} Renderer
 * @property {(draws: Draw[]) => () => void} prepare gives a function that clears, draws and waits
 * @property {() => Uint8Array | Uint8ClampedArray} pixels RGBA, top row first
 * @property {() => void} free
 */

/**
 * @param {typeof import("../../www/api/create-device.js").createDevice} createDevice
 * @param {Scene} scene @param {number} width @param {number} height
 * @returns {Promise<Renderer>}
 */
export async function rasterlab(createDevice, scene, width, height) {
  const device = await createDevice(width, height);
  const mesh = device.createMesh(scene.mesh);
  const texture = scene.image && device.createTexture(scene.image);
  return {
    prepare(draws) {
      const all = draws.map(({ matrix, first, count }) => ({
        matrix,
        first,
        count,
        texture,
        ...scene.options,
      }));
      return () => {
        device.clear(BACKGROUND);
        for (const options of all) device.draw(mesh, options);
      };
    },
    pixels: () => device.image().data,
    free() {
      for (const resource of [texture, mesh, device]) resource?.free();
    },
  };
}

/** @param {Scene} scene @param {number} width @param {number} height @returns {Renderer} */
export function webgl(scene, width, height) {
  const gl = new OffscreenCanvas(width, height).getContext("webgl2", { antialias: false });
  if (!gl) throw new Error("This browser has no WebGL 2");
  const state = toOpenGl(scene);
  const program = link(gl, state);
  upload(gl, scene, state);
  configure(gl, scene, state);
  const [matrixAt = null, eyeAt = null] = ["matrix", "eye"].map((name) =>
    gl.getUniformLocation(program, name),
  );
  const all = state.indices?.length ?? scene.mesh.positions.length / 3;
  /** @param {number} columns @param {number} rows */
  const read = (columns, rows) => {
    const pixels = new Uint8Array(4 * columns * rows);
    gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  return {
    prepare: (draws) => () => {
      gl.clear(gl.COLOR_BUFFER_BIT | (scene.options.depthTest ? gl.DEPTH_BUFFER_BIT : 0));
      let current;
      for (const { matrix, eye, first = 0, count = all } of draws) {
        if (matrix !== current) gl.uniformMatrix4fv(matrixAt, false, matrix);
        current = matrix;
        if (eyeAt) gl.uniform3fv(eyeAt, eye);
        if (state.indices) gl.drawElements(state.mode, count, gl.UNSIGNED_INT, 4 * first);
        else gl.drawArrays(state.mode, first, count);
      }
      read(1, 1);
    },
    pixels: () => read(width, height),
    free: () => gl.getExtension("WEBGL_lose_context")?.loseContext(),
  };
}

/** @typedef {ReturnType<typeof toOpenGl>} State */

/** @param {WebGL2RenderingContext} gl @param {State} state */
function link(gl, { vertexShader, fragmentShader }) {
  const program = gl.createProgram();
  for (const source of [vertexShader, fragmentShader]) {
    const type = source === vertexShader ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER;
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  return program;
}

/** @param {WebGL2RenderingContext} gl @param {Scene} scene @param {State} state */
function upload(gl, { mesh, image }, { indices, minFilter, magFilter }) {
  [mesh.positions, mesh.colors, mesh.normals, mesh.uvs].forEach((array, location) => {
    if (!array) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, array, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, array === mesh.uvs ? 2 : 3, gl.FLOAT, false, 0, 0);
  });
  if (indices) {
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  }
  if (image) {
    const { width, height, data } = image;
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magFilter);
  }
}

/** @param {WebGL2RenderingContext} gl @param {Scene} scene @param {State} state */
function configure(gl, { options }, { cullFace, blendFactors }) {
  const [red = 0, green = 0, blue = 0] = BACKGROUND;
  gl.clearColor(red, green, blue, 1);
  gl.frontFace(gl.CW);
  if (options.depthTest) gl.enable(gl.DEPTH_TEST);
  if (cullFace) {
    gl.enable(gl.CULL_FACE);
    gl.cullFace(cullFace);
  }
  if (blendFactors) {
    gl.enable(gl.BLEND);
    gl.blendFunc(...blendFactors);
  }
}
