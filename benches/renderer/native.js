// Hands a scene to the program in native/, which times llvmpipe and our Rust `Device`.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { toOpenGl } from "./opengl.js";
import { BACKGROUND } from "./scenes.js";

const FOLDER = "target/bench-scene";

/** Builds the program and gives its path. */
export function buildNative() {
  const command =
    "build --release --package renderer-bench --message-format json-render-diagnostics";
  const messages = execFileSync("cargo", command.split(" "), {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
}

/**
 * @param {string} program @param {import("./scenes.js").Scene} scene
 * @param {number} width @param {number} height @param {number[]} times
 */
export function stageNative(program, scene, width, height, times) {
  mkdirSync(FOLDER, { recursive: true });
  const { indices, ...opengl } = toOpenGl(scene);
  const { positions, colors, normals, uvs } = scene.mesh;
  const arrays = {
    positions,
    colors,
    normals,
    uvs,
    indices: scene.mesh.indices,
    "gl-indices": indices,
    image: scene.image?.data,
  };
  for (const [name, array] of Object.entries(arrays))
    writeFileSync(`${FOLDER}/${name}`, array ?? "");
  const frames = times.map((time) =>
    scene.draws(width / height, time).map((draw) => ({ ...draw, matrix: [...draw.matrix] })),
  );
  const imageSize = scene.image && [scene.image.width, scene.image.height];
  const description = {
    width,
    height,
    background: BACKGROUND,
    options: scene.options,
    imageSize,
    opengl,
    frames,
  };
  writeFileSync(`${FOLDER}/scene.json`, JSON.stringify(description));

  return {
    /** @param {"native" | "llvmpipe"} renderer @param {number} duration @returns {number[]} */
    time(renderer, duration) {
      const env = { ...process.env, GALLIUM_DRIVER: "llvmpipe", LP_NUM_THREADS: "0" };
      return JSON.parse(
        execFileSync(program, [renderer, FOLDER, `${duration}`], { env, encoding: "utf8" }),
      );
    },
    /** The last frame drawn. @param {"native" | "llvmpipe"} renderer */
    pixels: (renderer) => readFileSync(`${FOLDER}/${renderer}.rgba`),
  };
}
