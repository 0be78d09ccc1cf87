// The reader's own files in a figure: the picker, drops, load() and src.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const VIEW = "paused=on&resolution=80&yaw=0&pitch=0";
const SQUARE = "v 0 0 0\nv 9 0 0\nv 9 9 0\nv 0 9 0\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1 4/1\n";
const GREEN = {
  "plate.obj": `mtllib plate.mtl\n${SQUARE}`,
  "plate.mtl": "newmtl paint\nKd 0 1 0\n",
};

function png(red, green, blue) {
  const data = Buffer.from(Array(4).fill([red, green, blue, 255]).flat());
  return PNG.sync.write(Object.assign(new PNG({ width: 2, height: 2 }), { data }));
}
const TEXTURED = {
  ...GREEN,
  "plate.mtl": "newmtl paint\nmap_Kd red.png\n",
  "red.png": png(255, 0, 0),
};

const asBytes = (files) =>
  Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);

function load(figure, files) {
  return figure.element.evaluate(
    (lab, files) =>
      lab.load(files.map(([name, bytes]) => new File([Uint8Array.from(bytes)], name))),
    asBytes(files),
  );
}

/** Which channel is far the strongest in the middle of the picture. */
async function hue(figure) {
  const rows = await figure.pixels();
  const color = rows[rows.length / 2][rows[0].length / 2]
    .match(/../g)
    .map((byte) => Number.parseInt(byte, 16));
  const [most, next] = color.toSorted((a, b) => b - a);
  return most > 2 * next + 20 ? ["red", "green", "blue"][color.indexOf(most)] : "none";
}

test("the picker opens a model with its material", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    figure.button("Open a file…").tap(),
  ]);
  await picker.setFiles(
    Object.entries(GREEN).map(([name, text]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(text),
    })),
  );
  await expect.poll(() => hue(figure)).toBe("green");
});

test("a dropped model is shown, names what it lacks, and asks the network for nothing", async ({
  page,
  site,
}) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const files = {
    ...GREEN,
    "plate.mtl": `${GREEN["plate.mtl"]}map_Kd ${site.origin}/<b>secret.png\n`,
  };
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, asBytes(files));
  await figure.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("<b>secret.png");
  expect(await hue(figure)).toBe("green");
  expect(requests.filter((url) => !/\/course\/[\w-]+\.(js|wasm)$/.test(url))).toEqual([]);
});

test("a corrupt file is named, and the model before it stays", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  await load(figure, GREEN);
  await expect(load(figure, { "bad.obj": "v 0 0 0\nv 1 0 0\nv 0 x 0\nf 1 2 3" })).rejects.toThrow(
    "bad.obj",
  );
  await expect(page.getByRole("alert")).toContainText(/bad\.obj.*3/);
  expect(await hue(figure)).toBe("green");
  await load(figure, TEXTURED);
  await expect(page.getByRole("alert")).toBeEmpty();
  expect(await hue(figure)).toBe("red");
});

test("a model outlasts a reset and goes on to the other 3D labs", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  await load(figure, GREEN);
  await figure.button("Reset").tap();
  expect(await hue(figure)).toBe("green");
  await figure.element.evaluate((lab) => lab.setAttribute("lab", "lighting"));
  expect(await hue(figure)).toBe("green");
});

test("src is fetched with its side files and without cookies", async ({
  page,
  article,
  context,
  site,
}) => {
  await context.addCookies([{ name: "session", value: "1", url: site.origin }]);
  const cookies = [];
  await context.route("**/things/*", async (route) => {
    cookies.push((await route.request().allHeaders()).cookie);
    const body = TEXTURED[route.request().url().split("/").at(-1)];
    await route.fulfill(body ? { body } : { status: 404 });
  });
  await article(
    `<raster-lab lab="models" src="things/plate.obj" paused resolution="80" yaw="0"></raster-lab>`,
  );
  const figure = await new Figure(page).ready();
  expect(await hue(figure)).toBe("red");
  expect(cookies).toEqual([undefined, undefined, undefined]);
  expect(await figure.setting("src")).toBe("things/plate.obj");

  await figure.element.evaluate((lab) => lab.setAttribute("src", "things/gone.obj"));
  await expect(figure.ready()).rejects.toThrow(/gone\.obj.*404/);
  expect(await hue(figure)).toBe("red");
});

test("a long load shows progress and can be cancelled", async ({ page, site, context }) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  await load(figure, GREEN);
  await context.route("**/slow.obj", () => {});
  await figure.element.evaluate((lab) => lab.setAttribute("src", "slow.obj"));
  await expect(page.getByRole("progressbar", { name: "Opening slow.obj" })).toBeVisible();
  await figure.button("Cancel").tap();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("alert")).toBeEmpty();
  expect(await hue(figure)).toBe("green");
});

test("what is saved reads back as the same picture", async ({ page, site }) => {
  const figure = await Figure.embed(
    page,
    site,
    `lab=models&paused=on&resolution=160&controls=save-obj`,
  );
  await load(figure, TEXTURED);
  const before = await figure.pixels();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    figure.element.getByRole("button").tap(),
  ]);
  await load(figure, GREEN);
  await load(figure, { [download.suggestedFilename()]: readFileSync(await download.path()) });
  expect((await figure.pixels()).join()).toBe(before.join());
});

test("an offline page carries the reader's own model", async ({
  page,
  site,
  context,
}, testInfo) => {
  const figure = await Figure.embed(page, site, `lab=models&${VIEW}`);
  await load(figure, TEXTURED);
  await figure.button("Share").tap();
  await expect(page.getByRole("dialog")).toContainText("stays on this device");
  await figure.button("File").tap();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    figure.button("Save the file").tap(),
  ]);
  await download.saveAs(testInfo.outputPath("figure.html"));
  await context.setOffline(true);
  await page.goto(pathToFileURL(testInfo.outputPath("figure.html")).href);
  await expect.poll(() => hue(figure)).toBe("red");
});

test("an image that cannot be decoded leaves the one before it", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=textures&paused=on&resolution=80");
  const ours = (await figure.pixels()).join();
  await load(figure, { "blue.png": png(0, 0, 255) });
  const theirs = (await figure.pixels()).join();
  expect(theirs).not.toBe(ours);
  await expect(load(figure, { "cut.png": png(1, 2, 3).subarray(0, 30) })).rejects.toThrow(
    "cut.png is not an image",
  );
  expect((await figure.pixels()).join()).toBe(theirs);
});

test("a lab that takes no files says so", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=lines");
  await expect(load(figure, GREEN)).rejects.toThrow("“lines” does not open files");
});
