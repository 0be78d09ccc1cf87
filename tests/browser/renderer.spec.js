// `createDevice`, as a reader's program uses it.

import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ article, page }) => {
  await article();
  await page.evaluate(async () => {
    window.device = await rasterlab.createDevice(2, 2);
    window.positions = Float32Array.of(-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0);
    window.square = device.createMesh({ positions, uvs: Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1) });
    window.strip = { topology: "triangle-strip" };
    window.reds = (image = device.image()) => [...image.data].filter((_, i) => i % 4 === 0);
  });
});

test("a texture is drawn upright, and options do not outlast their draw", async ({ page }) => {
  const drawn = await page.evaluate(() => {
    const texels = Uint8ClampedArray.from([10, 20, 30, 40].flatMap((red) => [red, 0, 0, 255]));
    const texture = device.createTexture(new ImageData(texels, 2, 2));
    const mirror = [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    const light = { direction: [0, 0, -1], ambient: 0.4 };
    return [
      { texture, matrix: mirror },
      { texture },
      { light },
      { color: [0.2, 0, 0] },
      { cull: "front" },
    ].map((options) => {
      device.clear([0, 0, 0]);
      device.draw(square, { ...strip, ...options });
      return [...reds(), device.stats.culled].join(" ");
    });
  });
  expect(drawn).toEqual([
    "20 10 40 30 0",
    "10 20 30 40 0",
    "102 102 102 102 0",
    "51 51 51 51 0",
    "0 0 0 0 2",
  ]);
});

test("a mesh can be updated and a device resized", async ({ page }) => {
  const drawn = await page.evaluate(() => {
    square.update({
      positions: positions.map((value, i) => (i % 3 === 0 ? Math.min(value, 0) : value)),
    });
    device.resize(4, 1);
    device.draw(square, strip);
    return reds();
  });
  expect(drawn).toEqual([255, 255, 0, 0]);
});

test("each mistake is named, and the device still works", async ({ page }) => {
  const { unnamed, after } = await page.evaluate(() => {
    const freed = device.createMesh({ positions });
    freed.free();
    freed.free();
    const mistakes = {
      "positions must be": () => device.createMesh({}),
      "no multiple of 3": () => device.createMesh({ positions: new Float32Array(4) }),
      "the limit is": () => device.createMesh({ positions: { length: 3e9 } }),
      "normals, one for each vertex": () =>
        device.createMesh({ positions, normals: new Float32Array(3) }),
      "indices[2] is 4": () => device.createMesh({ positions, indices: Uint32Array.of(0, 1, 4) }),
      "each of indices": () => device.createMesh({ positions, indices: [0, 1, 1.5] }),
      "uvs must be 8 numbers": () => square.update({ uvs: new Float32Array(2) }),
      "1 to 8192": () => device.createTexture(new ImageData(8193, 1)),
      "1 to 4096": () => device.resize(5000, 1),
      "go past the mesh's end": () => device.draw(square, { first: 2, count: 3 }),
      "first must be a whole number": () => device.draw(square, { first: -1 }),
      '"depthtest" is not one of': () => device.draw(square, { depthtest: true }),
      'cull must be one of none, back, front, not "both"': () =>
        device.draw(square, { cull: "both" }),
      "matrix must be 16 numbers": () => device.draw(square, { matrix: [1, 0, 0, 1] }),
      "light.direction must be": () => device.draw(square, { light: {} }),
      "made by createTexture": () => device.draw(square, { texture: new ImageData(1, 1) }),
      "made by createMesh": () => device.draw({ positions }),
      "mesh has been freed": () => device.draw(freed),
      "clear colour must be 3 numbers": () => device.clear("red"),
    };
    const unnamed = Object.entries(mistakes).flatMap(([expected, mistake]) => {
      try {
        mistake();
        return [`no error: ${expected}`];
      } catch (error) {
        return error.message.includes(expected) ? [] : [error.message];
      }
    });
    device.draw(square, strip);
    return { unnamed, after: reds() };
  });
  expect(unnamed).toEqual([]);
  expect(after).toEqual([255, 255, 255, 255]);
});

test("an image and its device survive the growth of the engine's memory", async ({ page }) => {
  const drawn = await page.evaluate(async () => {
    device.draw(square, strip);
    const image = device.image();
    await rasterlab.createDevice(2048, 2048);
    const before = reds(image);
    device.clear();
    device.draw(square, { ...strip, matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1] });
    return [before, reds()];
  });
  expect(drawn).toEqual([
    [255, 255, 255, 255],
    [0, 255, 0, 255],
  ]);
});

test("a million triangles fit in 128 MB, and freeing them makes room for the next", async ({
  page,
  article,
}) => {
  await article();
  const sizes = await page.evaluate(async () => {
    let memory;
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...inputs) => {
      const made = await instantiate(...inputs);
      memory = made.instance.exports.memory;
      return made;
    };
    const positions = Float32Array.from({ length: 1_500_000 }, (_, i) =>
      Math.sin(i / 3e4 + (i % 3)),
    );
    const indices = Uint32Array.from({ length: 3_000_000 }, (_, i) => Math.floor(i / 7) + (i % 3));
    const sizes = [];
    for (let round = 0; round < 6; round++) {
      const device = await rasterlab.createDevice(1280, 720);
      const mesh = device.createMesh({ positions, colors: positions, normals: positions, indices });
      device.draw(mesh, { depthTest: true });
      sizes.push(memory.buffer.byteLength);
      mesh.free();
      device.free();
    }
    return sizes;
  });
  expect(sizes[5]).toBeLessThan(128e6);
  expect(sizes[5]).toBe(sizes[2]);
});
