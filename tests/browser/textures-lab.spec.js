import { expect, test } from "./fixtures.js";
import { expectToOrbit, handle, openSmall, pixelOf } from "./space.js";

test("a finger and the keys turn the square", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=textures"));
});

test("only the nearest filter keeps to the image's own two colours", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=textures&scene=floor");
  const colors = async () => new Set((await figure.pixels()).slice(60).flat()).size;
  await figure.button("Checks").tap();
  await figure.button("Nearest").tap();
  expect(await colors()).toBe(2);
  await figure.button("Bilinear").press("Enter");
  expect(await colors()).toBeGreaterThan(50);
});

test("a finger and the arrow keys move a corner's UV", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=textures&uv=on");
  const uv = async () => (await figure.setting("uvs")).split(" ")[2].split(",").map(Number);
  const [left, top] = await pixelOf(figure, "corner 1");
  const [right, bottom] = await pixelOf(figure, "corner 3");
  await figure.swipe([
    [right, bottom],
    [(left + right) / 2, (top + bottom) / 2],
  ]);
  for (const coordinate of await uv()) expect(coordinate).toBeCloseTo(0.5, 1);
  await handle(figure, "corner 3").press("Shift+ArrowRight");
  expect((await uv())[0]).toBeCloseTo(0.76, 1);
});

test("the reader's own image goes on the square, upright", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=textures&filter=nearest");
  await figure.element.evaluate(async (lab) => {
    const canvas = new OffscreenCanvas(2, 2);
    const [red, blue] = [
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ];
    const image = new ImageData(Uint8ClampedArray.from([red, red, blue, blue].flat()), 2);
    canvas.getContext("2d").putImageData(image, 0, 0);
    await lab.load([new File([await canvas.convertToBlob()], "flag.png")]);
  });
  const rows = await figure.pixels();
  expect([rows[45][80], rows[75][80]]).toEqual(["ff0000", "0000ff"]);
});
