// The half of the benchmark that runs in the browser.

import { difference } from "./compare.js";
import { rasterlab, webgl } from "./renderers.js";
import { hasLines, makeScene } from "./scenes.js";

/**
 * Sets a scene up in both renderers.
 *
 * @param {Parameters<typeof rasterlab>[0]} createDevice
 * @param {string} name @param {number} width @param {number} height @param {number[]} times
 */
export async function stage(createDevice, name, width, height, times) {
  const scene = makeScene(name);
  const renderers = {
    wasm: await rasterlab(createDevice, scene, width, height),
    swiftshader: webgl(scene, width, height),
  };
  const frames = times.map((time) => scene.draws(width / height, time));
  const prepared = {
    wasm: frames.map(renderers.wasm.prepare),
    swiftshader: frames.map(renderers.swiftshader.prepare),
  };
  return {
    /**
     * Draws the frames over and over, and gives each one's shortest time in milliseconds.
     * @param {keyof typeof renderers} renderer @param {number} duration
     */
    time(renderer, duration) {
      const draws = prepared[renderer];
      let passes = 0;
      const best = draws.map(() => Infinity);
      const end = performance.now() + duration;
      do {
        draws.forEach((draw, frame) => {
          const start = performance.now();
          draw();
          best[frame] = Math.min(best[frame] ?? Infinity, performance.now() - start);
        });
        passes++;
      } while (performance.now() < end);
      return { best, passes };
    },

    /** Compares the last frames drawn. */
    difference: () =>
      difference(renderers.wasm.pixels(), renderers.swiftshader.pixels(), width, {
        reach: Number(hasLines(scene)),
      }),

    async digest() {
      const digest = await crypto.subtle.digest("SHA-256", new Uint8Array(renderers.wasm.pixels()));
      return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join(
        "",
      );
    },

    free() {
      for (const renderer of Object.values(renderers)) renderer.free();
    },
  };
}
