// The renderer against WebGL 2, on the benchmark's scenes and on exact coverage.

import { SCENES } from "../../benches/renderer/scenes.js";
import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ article, page }) => {
  await page.route("**/bench/*", (route) =>
    route.fulfill({ path: `benches/renderer/${route.request().url().split("/").pop()}` }),
  );
  await article();
});

// SwiftShader snaps to 1/16 pixel, which moves the edges of the soup's 10,000 unrelated triangles;
// and OpenGL has another rule for lines.
const TOLERANCES = { soup: 0.01, wireframe: 0.01, lines: 0.02, "draws-cubes": 0.003 };

test("the benchmark's scenes look as they do in WebGL", async ({ page }) => {
  for (const name of Object.keys(SCENES).filter((name) => name !== "mesh-1m")) {
    const differing = await page.evaluate(async (name) => {
      const { stage } = await import("/bench/page.js");
      const staged = await stage(rasterlab.createDevice, name, 801, 450, [0]);
      staged.time("wasm", 0);
      staged.time("swiftshader", 0);
      const differing = staged.difference();
      staged.free();
      return differing;
    }, name);
    expect.soft(differing, name).toBeLessThan(TOLERANCES[name] ?? 0.001);
  }
});

test("on a 1/16 grid, every triangle topology covers exactly WebGL's pixels", async ({ page }) => {
  const results = await page.evaluate(async () => {
    const modules = ["renderers", "shapes", "compare"].map((name) => import(`/bench/${name}.js`));
    const [renderers, { floats, random }, { difference }] = await Promise.all(modules);
    const next = random(3);
    const matrix = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    const results = [];
    for (const topology of ["triangle-list", "triangle-strip", "triangle-fan"]) {
      // Steps of half a pixel put many samples right on an edge.
      for (const [steps, cull] of [
        [16, "none"],
        [2, "back"],
        [2, "front"],
      ]) {
        const onGrid = () => Math.floor(next() * 128 * steps) / (64 * steps) - 1;
        const positions = floats(150, () => [onGrid(), onGrid(), 0]);
        const mesh = { positions, colors: positions.map(() => 2 / 255) };
        const scene = { mesh, options: { topology, cull, blend: "add" } };
        const both = [
          await renderers.rasterlab(rasterlab.createDevice, scene, 128, 128),
          renderers.webgl(scene, 128, 128),
        ];
        const [ours, theirs] = both.map((renderer) => {
          renderer.prepare([{ matrix, eye: [0, 0, 1] }])();
          return renderer.pixels();
        });
        results.push({
          differing: difference(ours, theirs, 128, { levels: 0 }),
          isBusy: new Set(ours).size > 5,
        });
        for (const renderer of both) renderer.free();
      }
    }
    return results;
  });
  expect(results).toEqual(Array(9).fill({ differing: 0, isBusy: true }));
});
