// readModel, writeModel and filesFromDrop, in the browser. The formats' details are in tests/formats.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { serve } from "./site.js";

const TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3\n";

test.beforeEach(async ({ page, article }) => {
  await article();
  await page.evaluate((triangle) => {
    window.triangle = () => new File([triangle], "a.obj");
    window.large = () => new File([triangle, "f 1 2 3\n".repeat(3_000_000)], "large.obj");

    /** The triangle, with a texture that is red above and blue below. */
    window.textured = async (width, height) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      for (const [half, color] of ["#f00", "#00f"].entries()) {
        context.fillStyle = color;
        context.fillRect(0, (half * height) / 2, width, height / 2);
      }
      return [
        new File([`mtllib a.mtl\n${triangle}`], "a.obj"),
        new File(["newmtl m\nmap_Kd paint.png"], "a.mtl"),
        new File([await context.canvas.convertToBlob()], "paint.png"),
      ];
    };
  }, TRIANGLE);
});

test("the readers are fetched when the first file is opened", async ({ page }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/reader|client/);
  await page.evaluate(() => rasterlab.readModel([triangle()]));
  expect(await fetched()).toContain("reader_bg.wasm");
  expect(page.workers()).toHaveLength(1);
});

test("a part goes straight to the device, with its texture the right way up", async ({ page }) => {
  const [low, high] = await page.evaluate(async () => {
    const { parts } = await rasterlab.readModel(await textured(8, 8));
    const device = await rasterlab.createDevice(40, 40);
    device.clear([0, 0, 0]);
    const texture = device.createTexture(parts[0].texture);
    device.draw(device.createMesh(parts[0]), {
      topology: parts[0].topology,
      texture,
      filter: "nearest",
    });
    const { data } = device.image();
    return [17, 5].map((y) => [...data.slice(4 * (40 * y + 21), 4 * (40 * y + 21) + 3)]);
  });
  expect({ low, high }).toEqual({ low: [0, 0, 255], high: [255, 0, 0] });
});

test("a very large texture is scaled down, and a broken one is named", async ({ page }) => {
  const { size, broken } = await page.evaluate(async () => {
    const [obj, mtl, png] = await textured(8192, 64);
    const { texture } = (await rasterlab.readModel([obj, mtl, png])).parts[0];
    const { parts, warnings } = await rasterlab.readModel([
      obj,
      mtl,
      new File([png.slice(0, 40)], png.name),
    ]);
    return {
      size: [texture.width, texture.height],
      broken: { warnings, texture: parts[0].texture },
    };
  });
  expect(size).toEqual([2048, 16]);
  expect(broken).toEqual({ warnings: [expect.stringContaining("paint.png")], texture: undefined });
});

test("a TGA texture is read, whatever its alpha, and other formats are named", async ({ page }) => {
  const [good, cut, dds] = await page.evaluate(async () => {
    const [obj] = await textured(2, 2);
    const withTexture = async (name, bytes) => {
      const mtl = new File([`newmtl m\nmap_Kd ${name}`], "a.mtl");
      const texture = new File([new Uint8Array(bytes)], name);
      const { parts, warnings } = await rasterlab.readModel([obj, mtl, texture]);
      return { texels: [...(parts[0].texture?.data ?? [])], warnings };
    };
    // Two pixels square, run-length encoded, blue first and the bottom row first.
    const header = [0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 32, 8];
    const tga = [...header, 0x81, 255, 0, 0, 0, 0x81, 0, 0, 255, 255];
    return [
      await withTexture("PAINT.TGA", tga),
      await withTexture("paint.tga", tga.slice(0, -3)),
      await withTexture("paint.dds", [68, 68, 83, 32, 124, ...Array(200).fill(0)]),
    ];
  });
  const [red, blue] = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  expect(good).toEqual({ texels: [red, red, blue, blue].flat(), warnings: [] });
  expect(cut).toEqual({ texels: [], warnings: [expect.stringContaining("paint.tga")] });
  expect(dds).toEqual({ texels: [], warnings: [expect.stringContaining("paint.dds")] });
});

test("a large binary STL is parsed as it arrives, so its worker stays small", async ({ page }) => {
  let started = 0;
  page.on("worker", () => started++);
  const { vertices, corners } = await page.evaluate(async () => {
    const triangle = new Uint8Array(50);
    triangle.set(new Uint8Array(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer), 12);
    const thousand = new Blob(Array(1000).fill(triangle));
    const pieces = [
      new Uint8Array(80),
      new Uint32Array([1_400_000]),
      ...Array(1400).fill(thousand),
    ];
    const [part] = (await rasterlab.readModel(new File(pieces, "a.stl"))).parts;
    await rasterlab.readModel(window.triangle());
    return { vertices: part.positions.length / 3, corners: part.indices.length };
  });
  expect({ vertices, corners }).toEqual({ vertices: 3, corners: 4_200_000 });
  expect(started).toBe(1);
});

test("what is saved reads back the same", async ({ page }) => {
  const { names, before, after, prepared } = await page.evaluate(async () => {
    const { readModel, writeModel } = rasterlab;
    const plain = ({ parts }) =>
      parts.map((part) => ({ ...part, texture: [...part.texture.data] }));
    const model = await readModel(await textured(2, 2));
    const files = [
      await writeModel(model.parts, "obj"),
      await writeModel(model.parts, "prepared"),
      await writeModel([{ positions: model.parts[0].positions }], "obj"),
    ];
    const names = files.map(({ name }) => name);
    return {
      names,
      before: plain(model),
      after: plain(await readModel([files[0]])),
      prepared: await files[1].text(),
    };
  });
  expect(names).toEqual(["model.zip", "model.txt", "model.obj"]);
  expect(after).toEqual(before);
  expect(prepared).toBe("3\n-0.5 -0.5 0 0 1\n0.5 -0.5 0 1 1\n-0.5 0.5 0 0 0\n1\n0 1 2 0 0 1\n");
});

test("errors name the file, the line and the cause, and the next read works", async ({ page }) => {
  const results = await page.evaluate(async () => {
    const { readModel, writeModel } = rasterlab;
    const megabyte = new Blob([new Uint8Array(1 << 20)]);
    const attempts = [
      readModel([new File(["v 0 0 0\nv 1 x 0\n"], "<b>.obj")]),
      readModel([new File(Array(257).fill(megabyte), "huge.stl")]),
      readModel([42]),
      writeModel([{ positions: new Float32Array(3), indices: new Uint32Array([0, 0, 5]) }], "obj"),
      writeModel([{ positions: new Float32Array(9) }], "fbx"),
      readModel([triangle()]).then(({ parts }) => parts.length),
    ];
    return Promise.all(
      attempts.map((attempt) =>
        attempt.catch(({ message, file, line }) => ({ message, file, line })),
      ),
    );
  });
  const saying = (text) => ({ message: expect.stringContaining(text) });
  expect(results).toMatchObject([
    { message: "<b>.obj, line 2: expected three numbers in “v 1 x 0”", file: "<b>.obj", line: 2 },
    { ...saying("256 MB"), file: "huge.stl" },
    saying("list of files"),
    saying("indices[2] is 5"),
    saying("prepared or obj"),
    1,
  ]);
});

test("a long load reports progress while the page runs, then gives its memory back", async ({
  page,
}) => {
  const fractions = await page.evaluate(async () => {
    const fractions = [];
    await rasterlab.readModel([large()], { onProgress: (fraction) => fractions.push(fraction) });
    return fractions;
  });
  expect(fractions.length).toBeGreaterThan(20);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("cancelling ends the worker, and leaves another load alone", async ({ page }) => {
  const results = await page.evaluate(async () => {
    const control = new AbortController();
    const onProgress = (fraction) => fraction > 0.2 && control.abort();
    const loads = [
      rasterlab.readModel([large()], { signal: control.signal, onProgress }),
      rasterlab.readModel([triangle()], { signal: AbortSignal.abort() }),
      rasterlab.readModel([triangle()]),
    ];
    return Promise.all(
      loads.map((load) =>
        load.then(
          ({ parts }) => parts.length,
          ({ name }) => name,
        ),
      ),
    );
  });
  expect(results).toEqual(["AbortError", "AbortError", 1]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a file from the disk loads while the worker collects garbage", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("long.obj");
  writeFileSync(path, TRIANGLE + "# a remark\n".repeat(300_000));
  await page.evaluate(() => rasterlab.readModel([triangle()]));
  await page.workers()[0].evaluate(() => setInterval(() => new ArrayBuffer(2 ** 27)));
  await page.evaluate(() => (document.body.innerHTML = "<input type=file>"));
  await page.setInputFiles("input", path);
  for (let load = 0; load < 10; load++) {
    const { parts } = await page.evaluate(() =>
      rasterlab.readModel(document.querySelector("input").files),
    );
    expect(parts).toHaveLength(1);
  }
});

test("a dropped folder is read with the folders inside it", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("car");
  mkdirSync(`${folder}/materials`, { recursive: true });
  writeFileSync(`${folder}/a.obj`, `mtllib materials/a.mtl\n${TRIANGLE}`);
  writeFileSync(`${folder}/materials/a.mtl`, "newmtl m\nKd 0 1 0");
  // Browsers list a folder a hundred entries at a time.
  for (let note = 0; note < 120; note++) writeFileSync(`${folder}/note${note}.md`, "");

  await page.evaluate(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      window.dropped = rasterlab.filesFromDrop(event.dataTransfer);
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
  }
  await page.waitForFunction(() => "dropped" in window);
  const { names, color } = await page.evaluate(async () => {
    const files = await window.dropped;
    const { parts } = await rasterlab.readModel(files);
    return { names: files.map(({ name }) => name), color: [...parts[0].colors.slice(0, 3)] };
  });
  expect(names).toHaveLength(122);
  expect(names).toContain("car/materials/a.mtl");
  expect(color).toEqual([0, 1, 0]);
});

test("every model in ../shared/models loads from a URL, with its textures", async ({ page }) => {
  test.skip(!existsSync("../shared/models"), "../shared/models is not there");
  const host = await serve({ "/models/": "../shared/models" });
  try {
    for (const expected of JSON.parse(readFileSync("../shared/models/expected.json", "utf8"))) {
      const { triangles, isTextured } = await page.evaluate(async (url) => {
        const { parts } = await rasterlab.readModel(url);
        const triangles = parts.reduce((sum, part) => sum + part.indices.length / 3, 0);
        return { triangles, isTextured: parts.some((part) => part.texture instanceof ImageData) };
      }, `${host.origin}/models/${expected.file}`);
      expect(triangles, expected.file).toBe(expected.triangles);
      // Spot's image comes with it, but nothing in the model names it.
      if (expected.with.some((name) => /(?<!spot_texture)\.(png|jpg)$/.test(name))) {
        expect(isTextured, expected.file).toBe(true);
      }
    }
  } finally {
    host.close();
  }
});
